import { execFile, execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, it, onTestFinished, vi } from 'vitest';
import { backUp } from '../../src/store/backup/backup.js';
import { restoreBackup } from '../../src/store/backup/restore.js';
import * as driver from '../../src/store/sqlite/driver.js';
import { note, open, remove, save, sqlitePlace, tempFolder } from './support.js';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const MEGABYTES = 16;

/** Read by another process, because closing the file here would drop this process's locks on it. */
function holds(file, text) {
  const code = "fs.readFileSync(process.argv[1], 'latin1').includes(process.argv[2])";
  return execFileSync(process.execPath, ['-p', code, file, text], { encoding: 'utf8' }).includes('true');
}

async function writeMuch(store) {
  for (let i = 0; i < MEGABYTES * 2; i++) await save(store, note, `${i}`, { text: 'x'.repeat(5e5) });
}

it.each([
  ['doctor', [], 'ok    The store'],
  ['backup', ['copy.jsonl'], 'Records: 1'],
])('%s leaves the log of a running bot where it is', async (command, words, said) => {
  const { url, file } = await sqlitePlace();
  await save(await open(url), note, 'a', { text: 'in the log alone' });
  const options = { cwd: tempFolder(), env: { PATH: process.env.PATH, STORE_URL: url } };
  const { stdout } = await promisify(execFile)(process.execPath, [MAIN, command, ...words], options).catch(
    (failure) => failure,
  );
  expect(stdout).toContain(said);
  expect([holds(file, 'in the log alone'), holds(`${file}-wal`, 'in the log alone')]).toEqual([false, true]);
});

it('a visitor never checkpoints, however long the log grows', async () => {
  const { url, file } = await sqlitePlace();
  await open(url);
  const before = statSync(file).size;
  const visitor = await open(url, { create: false });
  await writeMuch(visitor);
  await visitor.close();
  expect(statSync(file).size).toBe(before);
});

it('a serving process keeps the log short, and no other can commit while it checkpoints', async () => {
  const { url, file, database: rival } = await sqlitePlace();
  const rivalCouldWrite = [];
  const { openDatabase } = driver;
  const spy = vi.spyOn(driver, 'openDatabase').mockImplementation((path) => {
    const database = openDatabase(path);
    const watch = (method) => (sql) => {
      if (sql.includes('wal_checkpoint')) {
        try {
          rival.exec('BEGIN IMMEDIATE; ROLLBACK');
          rivalCouldWrite.push(true);
        } catch (error) {
          rivalCouldWrite.push(!driver.isLocked(error));
        }
      }
      database[method](sql);
    };
    return { ...database, exec: watch('exec'), tryExec: watch('tryExec') };
  });
  onTestFinished(() => spy.mockRestore());
  const store = await open(url);
  await writeMuch(store);
  expect(statSync(`${file}-wal`).size).toBeLessThan((MEGABYTES / 2) * 1e6);
  await store.close();
  expect(new Set(rivalCouldWrite)).toEqual(new Set([false]));
});

it('a store that is closed has its records in the main file, and deleted ones nowhere', async () => {
  const { url, file } = await sqlitePlace();
  const store = await open(url);
  // While another connection is open, SQLite does not empty the log by itself.
  await open(url, { create: false });
  await save(store, note, 'a', { text: 'to be forgotten' });
  await save(store, note, 'b', { text: 'to be kept' });
  await remove(store, note, 'a');
  await store.close();
  expect(holds(file, 'to be kept')).toBe(true);
  expect([holds(file, 'to be forgotten'), holds(`${file}-wal`, 'to be forgotten')]).toEqual([false, false]);
});

it('restore leaves its records in the main file', async () => {
  const [from, to, copy] = [await sqlitePlace(), await sqlitePlace(), join(tempFolder(), 'copy')];
  await save(await open(from.url), note, 'a', { text: 'restored' });
  await backUp(from.url, copy);
  await restoreBackup(to.url, copy);
  expect(holds(to.file, 'restored')).toBe(true);
});

it('several serving processes, writing and checkpointing at once, lose nothing', async () => {
  const { url, database } = await sqlitePlace();
  const code = `
    const { openStore } = await import('${new URL('../../dist/store/open.js', import.meta.url).href}');
    const { z } = await import('zod');
    const note = { name: 'note', version: 1, schema: z.string() };
    const store = await openStore(process.argv[1], { timeoutMs: 50000 });
    for (let i = 0; i < 100; i++) {
      await store.transact(async (tx) => tx.put(note, process.pid + '.' + i, 'x'.repeat(5e4)));
    }
    await store.close();`;
  const run = () => promisify(execFile)(process.execPath, ['--input-type=module', '-e', code, url]);
  await Promise.all([run(), run(), run()]);
  const answers = ['PRAGMA integrity_check', 'SELECT count(*) FROM keyv'].map((sql) => database.value(sql)());
  expect(answers).toEqual(['ok', 300]);
});
