import { expect, it } from 'vitest';
import { readName } from '../../src/games/scores/names.js';
import { english } from '../../src/text/catalogue.js';
import { playerName } from '../../src/text/format.js';
import { clickKeys } from '../support/boards.js';
import { deleteData } from '../support/daily.js';
import { openServer } from '../support/server.js';
import { playSmallGame } from './support.js';

it('a row has the name seen at the last command, which a move does not store, even after its member leaves', async () => {
  const server = await openServer();
  const { guild, player, friend, run } = server;
  const top = async () => (await run(friend, '2048 top', { size: 2 })).content;
  await playSmallGame(server, player);
  const board = await run(player, '2048 start');
  guild.members.get(player).nick = '**Ace** @everyone';
  await clickKeys(player, board, 'a');
  expect(await top()).toContain('🥇 Player · ');
  await run(player, '2048 stats');
  guild.members.delete(player);
  await server.restart();
  expect(await top()).toContain('🥇 \\*\\*Ace\\*\\* \\@\u200Beveryone · ');
});

it('a name is exported, wiped and restored, purged, and deleted, and reading the notice stores none', async () => {
  const server = await openServer();
  const { guild, player, moderator, run } = server;
  const stored = async () => readName(await server.store(), guild.id, player.id);
  expect((await run(player, '2048 data', { action: 'notice' })).content).toContain('display name');
  await run(player, '2048 start', {}, player.dm);
  expect(await server.storedKeys('member-name')).toEqual([]);
  await playSmallGame(server, player);
  const [{ text }] = (await run(player, '2048 data', { action: 'export' })).attachments;
  expect(text).toMatch(/"name": ?"Player"/);

  await run(moderator, '2048-mod wipe-scores', { user: player });
  expect(await stored()).toBeNull();
  await run(moderator, '2048-mod restore', { user: player });
  expect(await stored()).toBe('Player');
  await run(moderator, '2048-mod wipe-scores', { user: player });
  await run(player, '2048 stats');
  await run(moderator, '2048-mod reset', { user: player, purge: true });
  expect(await server.storedKeys('"Player"')).toEqual([]);
  await run(player, '2048 stats');
  await deleteData(server, player);
  expect(await server.storedKeys('"Player"')).toEqual([]);
});

it.each([
  [null, '<@1>'],
  ['\u3164\u2800 ', '<@1>'],
  ['<@2> [a](b)', '\\<\\@\u200B2\\> \\[a\\](b)'],
  ['שלום', '\u2068שלום\u2069'],
  ['x'.repeat(32), `${'x'.repeat(19)}…`],
])('the name %j is shown as %j', (name, shown) => {
  expect(playerName(english, '1', name)).toBe(shown);
});
