import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { openStore } from '../../src/store/open.js';
import { openDatabase } from '../../src/store/sqlite/driver.js';
import { describeWithRedis, startRedis } from '../support/redis.js';

export const counter = { name: 'counter', version: 1, schema: z.object({ n: z.number() }) };
export const note = { name: 'note', version: 1, schema: z.object({ text: z.string() }) };
export const score = {
  name: 'score',
  version: 1,
  schema: z.object({ points: z.number(), boards: z.array(z.string()) }),
  indexes: ({ points, boards }) => boards.map((index) => ({ index, score: points })),
};

/** Long enough that no deadline passes on a loaded machine. */
const PATIENT = { timeoutMs: 50_000 };
export const HASTY = { timeoutMs: 400 };

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), '2048-store-'));
  // On Windows, libsql holds its file until the process ends.
  onTestFinished(() => {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch {}
  });
  return folder;
}

export async function open(url, options = {}) {
  const store = await openStore(url, { ...PATIENT, ...options });
  onTestFinished(() => store.close());
  return store;
}

/** For tests of the deadline itself. Opening is tried again, since a loaded machine may miss it. */
export function openHasty(url) {
  return vi.waitFor(() => open(url, HASTY), 20_000);
}

/**
 * A place is an empty store, with ways to reach behind it.
 * `jam` stalls writes and `fill` fails them; each returns the remedy.
 */
export async function sqlitePlace() {
  const file = join(tempFolder(), 'store.sqlite');
  const url = `sqlite://${file}`;
  await (await openStore(url, PATIENT)).close();
  const database = openDatabase(file);
  onTestFinished(() => database.close());
  return {
    url,
    file,
    database,
    setRaw: async (key, bytes) =>
      database.command('INSERT OR REPLACE INTO keyv VALUES (?, CAST(? AS TEXT))')(key, bytes),
    getRaw: async (key) => database.value('SELECT value FROM keyv WHERE key = ?')(key),
    async jam() {
      database.exec('BEGIN IMMEDIATE');
      return async () => database.exec('ROLLBACK');
    },
    async fill() {
      database.exec(
        "CREATE TRIGGER no_room BEFORE INSERT ON keyv BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END",
      );
      return async () => database.exec('DROP TRIGGER no_room');
    },
  };
}

export async function redisPlace(extraArguments = []) {
  const redis = await startRedis(extraArguments);
  onTestFinished(() => redis.stop());
  return {
    url: redis.url,
    redis,
    setRaw: (key, bytes) => redis.command('SET', `2048::${key}`, bytes),
    getRaw: async (key) => (await redis.command('GET', `2048::${key}`)) ?? undefined,
    async jam() {
      redis.freeze();
      return async () => redis.thaw();
    },
    async fill() {
      await redis.command('CONFIG', 'SET', 'maxmemory', '1');
      return () => redis.command('CONFIG', 'SET', 'maxmemory', '0');
    },
  };
}

export function onEachStore(name, body) {
  describe(`${name} on SQLite`, () => {
    body(sqlitePlace);
  });
  describeWithRedis(`${name} on Redis`, () => body(redisPlace));
}

export function save(store, kind, id, value) {
  return store.transact(async (tx) => {
    await tx.get(kind, id);
    tx.put(kind, id, value);
  });
}

export function remove(store, kind, id) {
  return store.transact(async (tx) => tx.delete(kind, id));
}

export function increment(store, id) {
  return store.transact(async (tx) => {
    const n = ((await tx.get(counter, id))?.n ?? 0) + 1;
    tx.put(counter, id, { n });
    return n;
  });
}

export function times(count, make) {
  return Array.from({ length: count }, (_, i) => make(i));
}

/** A rival for a transaction to await: it acts the first time alone. */
export function firstTime(action) {
  let done = false;
  return async () => {
    if (done) return;
    done = true;
    await action();
  };
}
