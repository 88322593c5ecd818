import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { closeServer, listenOnLoopback } from '../../src/demo/loopback.js';
import { emptyFolder, MAIN, runNode } from '../support/program.js';

it('tells the whole story with no token, and leaves nothing behind', async () => {
  const folder = emptyFolder();
  const env = { TMPDIR: folder, TEMP: folder, STORE_URL: 'sqlite://real.sqlite' };
  const { code, stdout, stderr } = await runNode([MAIN, 'demo', '--text'], { cwd: folder, env }).ended;
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });

  const [, upload, left, end, share, friend, restart, reset] = stdout.split(/^\d\. /m);
  expect(upload).toContain('128     2       2       2');
  expect(left).toContain('Left: +4');
  expect(end).toContain('game over');
  expect(share).toContain('[Play this board]');
  expect(friend).toContain('@Friend · Score 4 · 1 move');
  expect(restart).toContain('2 moves');
  expect(reset).toContain('A moderator reset this game');
  expect(stdout.split('\n').length).toBeLessThan(150);
  expect(readdirSync(folder)).toEqual([]);
});

it("says so when the page's port is taken", async () => {
  const other = createServer();
  const { port } = new URL(await listenOnLoopback(other));
  onTestFinished(() => closeServer(other));
  const { code, stderr } = await runNode([MAIN, 'demo', '--port', port]).ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining(`cannot listen on port ${port}`)]);
});
