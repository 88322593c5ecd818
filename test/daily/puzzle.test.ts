import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { parseSettings } from '../../src/cli/settings.js';
import { loadWeights } from '../../src/coach/network/weights.js';
import { makePuzzle, solve } from '../../src/coach/puzzle.js';
import { bestTile } from '../../src/engine/grid.js';
import { replay, startPosition } from '../../src/engine/play.js';
import { createLog } from '../../src/ops/log.js';
import { LANES } from '../../src/workers/jobs.js';
import { movesOf } from '../support/boards.js';
import { killNextWorker } from '../support/coach.js';
import { bareInstall } from '../support/install.js';
import { openServer } from '../support/server.js';

it('makes the same tight puzzle from the same seed, whose target is reached on the move that par says', async () => {
  const weights = await loadWeights();
  for (let day = 0; day < 20; day++) {
    const seed = `day ${day}`;
    const { grid, target, par } = makePuzzle({ seed, weights });
    expect(makePuzzle({ seed, weights })).toEqual({ grid, target, par });
    expect(grid.filter((tile) => tile === 0)).toHaveLength(4);
    const positions = [
      ...replay({ rules: 'twos', seed }, startPosition(grid), solve(seed, grid, target, weights)),
    ];
    expect(positions.find((position) => bestTile(position.grid) === target).moves).toBe(par);
    expect(par).toBeGreaterThanOrEqual(60);
    expect(par).toBeLessThanOrEqual(150);
  }
});

it('does not put off the merges that lead to the target', async () => {
  const grid = [256, 128, 64, 64, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0];
  const weights = await loadWeights();
  expect(['a', 'b', 'c', 'd'].map((seed) => solve(seed, grid, 512, weights).length)).toEqual([3, 3, 3, 3]);
});

it('tells those whom a full pool turns away, and lets them play afterwards', async () => {
  const { discord, run } = await openServer({ standIn: { ackDeadlineMs: 60_000 } });
  const guilds = Array.from({ length: 3 * LANES.short.capacity }, () => discord.addGuild());
  const openers = guilds.map((guild) =>
    run.bind(null, guild.addMember('Player'), '2048 daily', {}, guild.general),
  );
  const replies = await Promise.all(openers.map((open) => open()));
  const refused = replies.findIndex(({ content }) => !content.includes('Par'));
  expect(replies[refused].content).toContain('too much to work out just now');
  expect(movesOf(await openers[refused]())).toBe(0);
});

it('uses up no attempt while the weights are missing', async () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const install = bareInstall([...Object.keys(dependencies), 'libsql']);
  const { run, player, env, says } = await openServer({ start: false });
  const settings = parseSettings(env);
  const log = createLog(settings, { write: () => undefined });
  const bot = await (await install.load('cli/bot.js')).startBot(settings, { log });
  onTestFinished(() => bot.stop());
  await says(await run(player, '2048 daily'), 'weights file is missing or damaged');
  cpSync('assets', join(install.root, 'assets'), { recursive: true });
  expect(movesOf(await run(player, '2048 daily'))).toBe(0);
});

it('uses up no attempt when the worker fails', async () => {
  const { run, player, says } = await openServer();
  killNextWorker();
  await says(await run(player, '2048 daily'), /Try again\.\nNothing has changed/);
  expect(movesOf(await run(player, '2048 daily'))).toBe(0);
});
