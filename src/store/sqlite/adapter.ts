import { EventEmitter } from 'node:events';
import type { KeyvStoreAdapter, StoredData } from 'keyv';
import type { Database } from './driver.js';

/** Keyv on one table, laid out as @keyv/sqlite lays it out. Each call takes effect before it returns. */
export class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = { dialect: 'sqlite' };
  namespace: string | undefined;
  readonly write;
  readonly remove;
  private readonly select;

  constructor(private readonly database: Database) {
    super();
    // Read as bytes, because libsql cannot return text that is not UTF-8.
    this.select = database.value<Uint8Array>(
      "SELECT CAST(ifnull(value, '') AS BLOB) FROM keyv WHERE key = ?",
    );
    this.write = database.command(
      'INSERT INTO keyv VALUES (?, CAST(? AS TEXT)) ON CONFLICT DO UPDATE SET value = excluded.value',
    );
    this.remove = database.command('DELETE FROM keyv WHERE key = ?');
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    const bytes = this.select(key);
    const text = bytes && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
    return text as StoredData<Value> | undefined;
  }

  async set(key: string, value: string): Promise<void> {
    this.write(key, value);
  }

  async delete(key: string): Promise<boolean> {
    const existed = this.select(key) !== undefined;
    this.remove(key);
    return existed;
  }

  async clear(): Promise<void> {
    this.database.exec('DELETE FROM keyv');
  }
}
