import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { parseSettings } from '../../src/cli/settings.js';
import { loadWeights } from '../../src/coach/network/weights.js';
import { makePuzzle, solve } from '../../src/coach/puzzle.js';
import { bestTile } from '../../src/engine/grid.js';
import { replay, startPosition } from '../../src/engine/play.js';
import { createLog } from '../../src/ops/log.js';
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
