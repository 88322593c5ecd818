import { EventEmitter } from 'node:events';
import type { KeyvStoreAdapter, StoredData } from 'keyv';
import type { Database } from './driver.js';

/** Keyv on one table of keys and values. Each call takes effect before it returns. */
export class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = { dialect: 'sqlite' };
  namespace: string | undefined;
  private readonly sql;

  constructor(protected readonly database: Database) {
    super();
    this.sql = {
      // As bytes, because libsql cannot return text that is not UTF-8.
      select: database.value<Uint8Array>("SELECT CAST(ifnull(value, '') AS BLOB) FROM keyv WHERE key = ?"),
      upsert: database.command(
        'INSERT INTO keyv VALUES (?, CAST(? AS TEXT)) ON CONFLICT DO UPDATE SET value = excluded.value',
      ),
      remove: database.command('DELETE FROM keyv WHERE key = ?'),
    };
  }

  read(key: string): string | undefined {
    const bytes = this.sql.select(key);
    return bytes && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
  }

  /** Null deletes. */
  write(key: string, entry: string | Buffer | null): void {
    if (entry === null) this.sql.remove(key);
    else this.sql.upsert(key, entry);
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    return this.read(key) as StoredData<Value> | undefined;
  }

  async set(key: string, value: string): Promise<void> {
    this.write(key, value);
  }

  async delete(key: string): Promise<boolean> {
    const existed = this.read(key) !== undefined;
    this.write(key, null);
    return existed;
  }

  async clear(): Promise<void> {
    const keys = this.database.json<string[]>('SELECT json_group_array(key) FROM keyv')();
    for (const key of keys) this.write(key, null);
  }
}
