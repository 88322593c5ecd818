import { expect, it } from 'vitest';
import { MINUTE } from '../../src/games/time.js';
import { ARROW, BRIEF_FILE, movesOf } from '../support/boards.js';
import { openServer } from '../support/server.js';

it('an edit whose token expires on the way is no violation, and is made again by channel', async () => {
  const { run, player, discord, clock } = await openServer();
  const board = await run(player, '2048 start', { config: BRIEF_FILE });
  await discord.quiet(100);
  const held = discord.faults.add('editReply', { hold: true });
  player.react(board, ARROW.w);
  await expect.poll(() => held.hits).toBe(1);
  clock.skip(16 * MINUTE);
  held.release();
  await expect.poll(() => movesOf(board)).toBe(1);
  expect(discord.violations).toEqual([]);
});

it('a token that had expired when it was sent is a violation', async () => {
  const { player, channel, discord, clock } = await openServer();
  const command = player.command(channel, '2048 help');
  await command.reply();
  clock.skip(16 * MINUTE);
  const url = `${discord.apiUrl}/v10/webhooks/${discord.bot.id}/${command.token}/messages/@original`;
  expect((await fetch(url)).status).toBe(401);
  expect(discord.violations.splice(0)).toEqual([expect.stringContaining('over 15 minutes old')]);
});
