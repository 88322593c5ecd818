import { expect, it } from 'vitest';
import { CachingAdapter } from '../../src/store/sqlite/caching-adapter.js';
import { sqlitePlace } from './support.js';

it('uses Node’s own SQLite where there is one, and libsql elsewhere', async () => {
  const { database } = await sqlitePlace();
  const failure = process.getBuiltinModule('node:sqlite') ? { errcode: 1 } : { rawCode: 1 };
  expect(() => database.exec('nonsense')).toThrow(expect.objectContaining(failure));
});

it.each([
  ['8,192 entries', 8191, ''],
  ['2 Mi characters', 1, 'x'.repeat(2 ** 21 - 'old'.length)],
])('the cache holds %s, and no more', async (_, others, text) => {
  const { database, setRaw } = await sqlitePlace();
  const cache = new CachingAdapter(database);
  database.exec('BEGIN');
  cache.write('first', 'old');
  await setRaw('first', 'new');
  for (let other = 0; other < others; other++) cache.write(String(other), text);
  expect(cache.read('first')).toBe('old');
  cache.write('last', 'x');
  expect(cache.read('first')).toBe('new');
});
