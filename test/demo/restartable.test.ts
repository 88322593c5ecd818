import { expect, it } from 'vitest';
import { RestartableBot } from '../../src/demo/restartable.js';
import { clickKeys, movesOf } from '../support/boards.js';
import { openServer } from '../support/server.js';

it('logs in anew on the same store at each restart, even when two come at once, and stays stopped', async () => {
  const { discord, run, player, startBot } = await openServer({ start: false });
  const bot = new RestartableBot();
  await bot.start(startBot);
  const board = await run(player, '2048 start');
  await Promise.all([bot.restart(), bot.restart()]);
  await clickKeys(player, board, 'a');
  expect([discord.gateway.logins, movesOf(board)]).toEqual([3, 1]);
  await bot.stop();
  await bot.restart();
  expect(discord.gateway.logins).toBe(3);
});
