import { expect, test } from 'vitest';
import { clickKeys, MARCH } from '../support/boards.js';
import { refusalOf } from '../together/support.js';
import { openAnywhere, TOKEN_EXPIRY } from './support.js';

test('where the bot is a member, a user install gets round no block and no channel list', async () => {
  const { guild, channel, player, manager, run } = await openAnywhere();
  const games = guild.addChannel('games');
  await run(manager, '2048-mod settings', { 'add-channel': games });
  const start = player.command(channel, '2048 start');
  expect(start.owners).toEqual({ 0: guild.id, 1: player.id });
  expect(await refusalOf(start)).toContain(`<#${games.id}>`);
  await run(manager, '2048-mod block', { user: player });
  expect((await run(player, '2048 start', {}, games)).content).toContain('has blocked you');
});

test('moderation is neither offered nor allowed through a user install', async () => {
  const { elsewhere, group, moderator, run } = await openAnywhere();
  moderator.installApp();
  const question = await run(moderator, '2048 start').then(() => run(moderator, '2048-mod reset-all'));
  for (const channel of [elsewhere.general, group]) {
    expect(() => moderator.command(channel, '2048-mod reset-all')).toThrow('not offered');
    const help = await run(moderator, '2048 help', {}, channel);
    const forged = moderator.forge(help, question.buttons[0].custom_id);
    expect(await refusalOf(forged)).toContain('a server that has added the bot');
  }
});

test('games carry on when the bot joins a server, and when it is removed', async () => {
  const { discord, clock, elsewhere, player, run, says } = await openAnywhere();
  const channel = elsewhere.general;
  const board = await run(player, '2048 start', MARCH, channel);
  await discord.quiet();
  clock.skip(TOKEN_EXPIRY);
  await run(player, '2048 move', { keys: 'a' }, channel);
  elsewhere.addBot();
  await says(board, '1 move');

  const second = await run(player, '2048 show', {}, channel);
  await expect.poll(() => second.reactions.length).toBe(4);
  await discord.quiet();
  elsewhere.removeBot();
  clock.skip(TOKEN_EXPIRY);
  const byChannel = () => ['edit', 'delete', 'react', 'unreact'].map((route) => discord.traffic.count(route));
  const before = byChannel();
  await run(player, '2048 move', { keys: 's' }, channel);
  await discord.quiet();
  const third = await run(player, '2048 show', {}, channel);
  await clickKeys(player, third, 'd');
  await discord.quiet();
  expect([third.content.includes('3 moves'), byChannel()]).toEqual([true, before]);
});

test('a log entry is not posted in a server that the bot has left', async () => {
  const { discord, guild, channel, manager, player, run, logged } = await openAnywhere();
  await run(manager, '2048-mod settings', { 'log-channel': channel });
  await discord.until(() => channel.publicMessages.length === 1);
  guild.removeBot();
  guild.hasCommands = true;
  await run(manager, '2048-mod block', { user: player });
  await expect.poll(() => logged.some(({ action }) => action === 'block')).toBe(true);
  await discord.quiet();
  expect(discord.traffic.count('send')).toBe(1);
});
