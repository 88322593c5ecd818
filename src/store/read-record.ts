import { decodeRecord } from './codec.js';
import { DamagedRecordError } from './errors.js';
import { isStorableName } from './keys.js';
import type { GuardedAdapter } from './keyv-adapter.js';
import type { RecordKind } from './store.js';

/** Reads through Keyv, unless the backend's cache still has what Keyv last read or wrote there. */
export async function readRecord<T>(
  adapter: GuardedAdapter,
  kind: RecordKind<T>,
  key: string,
): Promise<T | undefined> {
  const cached = adapter.backend.cache?.peek(key);
  if (cached === null || cached?.parsed !== undefined) {
    adapter.seen.set(key, cached);
    return cached ? decodeRecord(kind, key, cached.parsed) : undefined;
  }
  if (!isStorableName(key)) return undefined;
  const envelope: unknown = await adapter.keyv.get(key).catch((error: unknown) => {
    // The parser's own message is not passed on: it quotes the text, which may hold a seed.
    throw adapter.seen.has(key) ? new DamagedRecordError(key, 'it is not JSON') : error;
  });
  // Keyv gives undefined for a text such as `null` too, so only the adapter knows if the key exists.
  const stored = adapter.seen.get(key);
  if (!stored) return undefined;
  stored.parsed = envelope;
  return decodeRecord(kind, key, envelope);
}
