import { SqliteAdapter } from './adapter.js';

const MAX_ENTRIES = 8192;
const MAX_CHARACTERS = 2 ** 21;

/**
 * Remembers the entries in use, which spares a press its reads and the checks of its guards. It is never
 * stale: SQLite's data version changes whenever another connection commits, and then all is forgotten.
 */
export class CachingAdapter extends SqliteAdapter {
  private readonly dataVersion = this.database.value<number>('PRAGMA data_version');
  private readonly known = new Map<string, string | null>();
  private characters = 0;
  private version: number | undefined;

  /** Call at the start of every transaction. */
  refresh(): void {
    const version = this.dataVersion();
    if (version !== this.version) this.forget();
    this.version = version;
  }

  /** Call when a write is rolled back. */
  forget(): void {
    this.known.clear();
    this.characters = 0;
  }

  override read(key: string): string | undefined {
    const known = this.known.get(key);
    if (known !== undefined) return known ?? undefined;
    const text = super.read(key);
    this.remember(key, text ?? null);
    return text;
  }

  override write(key: string, entry: string | Buffer | null): void {
    super.write(key, entry);
    this.remember(key, entry?.toString() ?? null);
  }

  private remember(key: string, text: string | null): void {
    this.characters += (text?.length ?? 0) - (this.known.get(key)?.length ?? 0);
    this.known.set(key, text);
    if (this.known.size > MAX_ENTRIES || this.characters > MAX_CHARACTERS) this.forget();
  }
}
