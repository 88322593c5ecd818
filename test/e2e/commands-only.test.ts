import { expect, it } from 'vitest';
import { DAY } from '../../src/games/time.js';
import { PRESENCE } from '../../src/store/records/presence.js';
import { openServer } from '../support/server.js';

it('a server with the commands and no bot can play, and its data goes 30 days after its last use', async () => {
  const { discord, clock, player, run, says, game, store, restart, storedKeys } = await openServer();
  const guild = discord.addGuild('No bot', { commandsOnly: true });
  guild.addMember({ user: player });
  const lastUse = async () => (await (await store()).get(PRESENCE, guild.id))?.removedAt;
  const kept = await run(player, '2048 start');
  const board = await run(player, '2048 start', { board: '0 2 0 0' }, guild.general);
  await expect.poll(lastUse).toBeGreaterThan(0);

  clock.skip(20 * DAY);
  const pressedAt = clock.now();
  player.click(board, '⬅️');
  await says(board, '1 move');
  await expect.poll(lastUse).toBeGreaterThanOrEqual(pressedAt);
  await restart();
  clock.skip(29 * DAY);
  await discord.quiet(1200);
  expect(await game(board)).toBeDefined();

  clock.skip(DAY);
  await expect.poll(() => storedKeys(guild.id)).toEqual([]);
  expect(await game(kept)).toBeDefined();
});
