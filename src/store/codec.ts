import type { Write } from './backend.js';
import { type Entry, makeEntry, newRevision, parseEntry } from './entry.js';
import { DamagedRecordError, InvalidWriteError, reasonOf } from './errors.js';
import { isStorableName, keyOf } from './keys.js';
import type { IndexEntry, RecordKind } from './store.js';

function readEntry<T>(kind: RecordKind<T>, entry: Entry): T {
  if ('damage' in entry) throw new Error(entry.damage);
  let { version, data } = entry.envelope;
  if (version > kind.version) {
    throw new Error(`a newer release wrote it (version ${version}; this one reads up to ${kind.version})`);
  }
  for (; version < kind.version; version++) {
    const migrate = kind.migrations?.[version];
    if (!migrate) throw new Error(`there is no migration from version ${version}`);
    data = migrate(data);
  }
  const result = kind.schema.safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Error(`${['data', ...(issue?.path ?? [])].join('.')}: ${issue?.message}`);
}

export function decodeRecord<T>(kind: RecordKind<T>, key: string, entry: Entry): T {
  try {
    return readEntry(kind, entry);
  } catch (error) {
    throw new DamagedRecordError(key, reasonOf(error));
  }
}

/** The path to the first difference, if there is one. An undefined property counts as a missing one. */
function difference(written: unknown, read: unknown): string | undefined {
  if (written === read) return undefined;
  if (typeof written !== 'object' || typeof read !== 'object' || !written || !read) return '';
  if (Array.isArray(written)) {
    if (!Array.isArray(read) || read.length !== written.length) return '';
    for (let i = 0; i < written.length; i++) {
      const path = difference(written[i], read[i]);
      if (path !== undefined) return `.${i}${path}`;
    }
    return undefined;
  }
  const prototype: unknown = Object.getPrototypeOf(written);
  if (prototype !== Object.prototype && prototype !== null) return '';
  for (const name of Object.keys(written)) {
    const path = difference((written as Record<string, unknown>)[name], Reflect.get(read, name));
    if (path !== undefined) return `.${name}${path}`;
  }
  return undefined;
}

function checkIndexes(indexes: readonly IndexEntry[]): void {
  const seen = new Set<string>();
  for (const { index, score } of indexes) {
    if (!isStorableName(index)) throw new Error(`${JSON.stringify(index)} cannot name an index`);
    if (!Number.isSafeInteger(score)) throw new Error(`its score in ${index} is not a safe integer`);
    if (seen.has(index)) throw new Error(`it is in ${index} twice`);
    seen.add(index);
  }
}

/** Reads the value back before anything is stored, and gives that copy with the write. */
export function encodeRecord<T>(kind: RecordKind<T>, id: string, value: T): { write: Write; copy: T } {
  const key = keyOf(kind, id);
  try {
    if (!isStorableName(key)) throw new Error('its id is too long, or is not plain text');
    const entry = makeEntry({ rev: newRevision(), version: kind.version, data: value });
    const copy = readEntry(kind, parseEntry(entry));
    const path = difference(value, copy);
    if (path !== undefined) throw new Error(`data${path} would not read back as it is`);
    const indexes = kind.indexes?.(copy, id) ?? [];
    checkIndexes(indexes);
    return { write: { key, entry, indexes }, copy };
  } catch (error) {
    throw new InvalidWriteError(key, reasonOf(error));
  }
}
