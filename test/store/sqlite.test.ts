import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { counter, increment, note, open, sqlitePlace } from './support.js';

it('uses Node’s own SQLite where there is one, and libsql elsewhere', async () => {
  const { database } = await sqlitePlace();
  const failure = process.getBuiltinModule('node:sqlite') ? { errcode: 1 } : { rawCode: 1 };
  expect(() => database.exec('nonsense')).toThrow(expect.objectContaining(failure));
});

it('never answers from its cache with what another connection has replaced', async () => {
  const { url } = await sqlitePlace();
  const [store, other] = [await open(url), await open(url)];
  const readBoth = () => store.transact((tx) => Promise.all([tx.get(counter, 'a'), tx.get(counter, 'b')]));
  expect(await readBoth()).toEqual([undefined, undefined]);
  await increment(other, 'b');
  expect(await readBoth()).toEqual([undefined, { n: 1 }]);
  const second = await store.transact(async (tx) => {
    if (!(await tx.get(counter, 'a'))) await increment(other, 'a').then(() => increment(other, 'b'));
    return tx.get(counter, 'b');
  });
  expect(second).toEqual({ n: 2 });
});

it('does not remember the first half of a commit that failed', async () => {
  const { url, database } = await sqlitePlace();
  const store = await open(url);
  database.exec(
    "CREATE TRIGGER no BEFORE INSERT ON keyv WHEN new.key = 'note:a' BEGIN SELECT RAISE(ABORT, 'no'); END",
  );
  const failing = store.transact(async (tx) => {
    tx.put(counter, 'a', { n: 1 });
    tx.put(note, 'a', { text: '' });
  });
  await expect(failing).rejects.toThrow('no');
  expect(await store.get(counter, 'a')).toBeUndefined();
});

it('handles more data than its heap could hold', async () => {
  const code = `
    const { openStore } = await import('${new URL('../../dist/store/open.js', import.meta.url).href}');
    const { z } = await import('zod');
    const list = { name: 'list', version: 1, schema: z.string() };
    const store = await openStore(process.argv[1], { timeoutMs: 50000 });
    for (let i = 0; i < 100; i++) await store.transact(async (tx) => tx.put(list, String(i), 'x'.repeat(4e5)));
    console.log((await store.get(list, '0')).length);`;
  const flags = ['--max-old-space-size=32', '--input-type=module', '-e', code, (await sqlitePlace()).url];
  expect((await promisify(execFile)(process.execPath, flags)).stdout).toBe('400000\n');
});
