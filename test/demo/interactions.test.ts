import { Routes } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { StandInState } from '../../src/demo/stand-in/state.js';
import { buttonRow, logIn, setUp } from './harness.js';

const MINUTE = 60_000;

describe('acknowledging', () => {
  it('refuses a second acknowledgement', async () => {
    const { discord, channel, player, callback } = await setUp();
    await logIn(discord);
    const used = player.command(channel, 'game start');
    await callback(used, 4, { content: 'one' });
    await expect(callback(used, 4, { content: 'two' })).rejects.toMatchObject({ code: 40060 });
    expect([used.ackCount, channel.messages.length]).toEqual([2, 1]);
    expect(discord.violations).toEqual([expect.stringContaining('twice')]);
  });

  it('does not hold a retry against the bot when it was told that its first try failed', async () => {
    const { discord, channel, player, callback } = await setUp();
    await logIn(discord);
    discord.faults.add('callback', { status: 500, applied: true, times: 1 });
    const used = player.command(channel, 'game start');
    await expect(callback(used, 5)).rejects.toMatchObject({ status: 500 });
    await expect(callback(used, 5)).rejects.toMatchObject({ code: 40060 });
    expect(discord.violations).toEqual([]);
  });

  it('allows 3 s, unless a test says otherwise', () => {
    expect(new StandInState({}).options.ackDeadlineMs).toBe(3000);
  });

  it('refuses a late one, and holds it against the bot', async () => {
    const { discord, channel, player, callback } = await setUp({ ackDeadlineMs: 20 });
    await logIn(discord);
    const used = player.command(channel, 'game start');
    await expect(used.reply()).rejects.toThrow('"/game start" to be acknowledged');
    await expect.poll(() => discord.unanswered).toEqual([used]);
    await expect(callback(used, 5)).rejects.toMatchObject({ code: 10062 });
    expect(discord.violations).toEqual([expect.stringContaining('too late')]);
  });

  it.each([1, 6, 7, 8])('refuses callback type %i for a command, which stays open', async (type) => {
    const { channel, player, callback } = await setUp();
    const used = player.command(channel, 'game start');
    await expect(callback(used, type, { content: 'x', choices: [] })).rejects.toMatchObject({ code: 50035 });
    await callback(used, 5);
    expect(used.ack?.type).toBe(5);
  });

  it('takes only up to 25 choices for an autocomplete', async () => {
    const { channel, player, callback } = await setUp();
    const typing = player.autocomplete(channel, 'game start', 'name');
    const choices = Array.from({ length: 26 }, (_, value) => ({ name: 'x', value }));
    await expect(callback(typing, 4, { content: 'x' })).rejects.toMatchObject({ code: 50035 });
    await expect(callback(typing, 8, { choices })).rejects.toMatchObject({ code: 50035 });
  });
});

describe('an interaction token', () => {
  it('works only after the acknowledgement, and for 15 minutes', async () => {
    const { clock, channel, player, rest, callback, original, webhook } = await setUp();
    const used = player.command(channel, 'game start');
    const body = { content: 'later' };
    await expect(rest.post(webhook(used), { body, auth: false })).rejects.toMatchObject({ code: 10015 });
    await callback(used, 4, { content: 'first' });
    clock.time += 15 * MINUTE - 1;
    await rest.patch(original(used), { body, auth: false });
    clock.time += 1;
    await expect(rest.get(original(used), { auth: false })).rejects.toMatchObject({
      status: 401,
      code: 50027,
    });
    const reply = await used.reply();
    await rest.patch(Routes.channelMessage(channel.id, reply.id), { body: { content: 'by id' } });
    expect(reply.history.map(({ content }) => content)).toEqual(['first', 'later', 'by id']);
  });

  it('fills a deferral with the first follow-up, which cannot make it private', async () => {
    const { channel, player, rest, callback, original, webhook } = await setUp();
    const used = player.command(channel, 'game start');
    await callback(used, 5);
    expect(channel.messages).toMatchObject([{ loading: true }]);
    await rest.post(webhook(used), { body: { content: 'no', flags: 64 } });
    expect(channel.messages).toMatchObject([{ content: 'no', loading: false, ephemeral: false }]);
    await rest.delete(original(used));
    await rest.post(webhook(used), { body: { content: 'in private', flags: 64 } });
    expect(channel.messages).toEqual([await used.privateReply()]);
    await expect(rest.get(original(used))).rejects.toMatchObject({ code: 10008 });
  });

  it("reaches a button's message after a deferred update, and no other message", async () => {
    const { discord, player, rest, send, callback, original } = await setUp();
    const [board, other] = [await send({ components: [buttonRow('left')] }), await send()];
    const press = player.click(board, 'left');
    await callback(press, 6);
    await rest.patch(original(press), { body: { content: 'moved' } });
    expect([board.content, board.buttons.length]).toEqual(['moved', 1]);
    await expect(
      rest.get(Routes.webhookMessage(discord.bot.id, press.token, other.id)),
    ).rejects.toMatchObject({ code: 10008 });
  });
});

it('keeps an ephemeral message from other members, from reactions and from edits by id', async () => {
  const { discord, guild, channel, player, rest, callback } = await setUp();
  const friend = guild.addMember();
  const used = player.command(channel, 'game start');
  await callback(used, 4, { flags: 64, components: [buttonRow('left')] });
  const secret = await used.reply();
  expect([channel.seenBy(player).length, channel.seenBy(friend).length]).toEqual([1, 0]);
  expect(() => friend.click(secret, 'left')).toThrow('cannot see');
  expect(() => player.react(secret, '⬅️')).toThrow('no reactions');
  await expect(
    rest.patch(Routes.channelMessage(channel.id, secret.id), { body: { content: 'x' } }),
  ).rejects.toMatchObject({ code: 10008 });
  expect(discord.violations).toEqual([expect.stringContaining('ephemeral')]);
});

describe('commands', () => {
  it('are used only as they were registered', async () => {
    const { channel, player } = await setUp();
    expect(() => player.command(channel, 'game')).toThrow('not offered');
    expect(() => player.command(channel, 'game start', { size: 65 })).toThrow('does not take 65');
    expect(() => player.command(channel, 'game start', { size: '4' })).toThrow('does not take "4"');
    expect(() => player.command(channel, 'game start', { side: 4 })).toThrow('no option "side"');
    expect(() => player.autocomplete(channel, 'game start', 'size')).toThrow('no autocomplete');
  });

  it('are offered by permission and context, unless an admin overrides it', async () => {
    const { guild, channel } = await setUp();
    const role = guild.addRole();
    const helper = guild.addMember({ roles: [role] });
    const moderator = guild.addMember({ permissions: ['ManageMessages'] });
    expect(moderator.command(channel, 'mod').label).toBe('/mod');
    expect(() => moderator.command(moderator.dm, 'mod')).toThrow('not offered');
    expect(() => helper.command(channel, 'mod')).toThrow('not offered');
    guild.allowCommand('mod', role);
    expect(helper.command(channel, 'mod').label).toBe('/mod');
  });

  const option = (name: string, more = {}) => ({ type: 3, name, description: 'd', ...more });
  const many = <T>(length: number, make: (index: number) => T) =>
    Array.from({ length }, (_, index) => make(index));
  const longChoices = many(25, (index) => ({ name: 'n'.repeat(100), value: `${index}`.repeat(50) }));

  it.each([
    ['slash command name', { name: 'Game' }],
    ['<=100', { description: 'd'.repeat(101) }],
    ['<=25', { options: many(26, (index) => option(`o${index}`)) }],
    ['names must differ', { options: [option('a'), option('a')] }],
    ['must come first', { options: [option('a'), option('b', { required: true })] }],
    ['beside options', { options: [option('a'), option('b', { type: 1 })] }],
    ['type does not take', { options: [option('a', { min_value: 1 })] }],
    [
      'both choices and autocomplete',
      { options: [option('a', { autocomplete: true, choices: longChoices })] },
    ],
    ['8000', { options: many(3, (index) => option(`o${index}`, { choices: longChoices })) }],
    ['no others, have a description', { type: 3 }],
  ])('are refused at registration: %s', async (reason, change) => {
    const { discord, rest } = await setUp();
    const body = [{ name: 'game', description: 'd', ...change }];
    await expect(rest.put(Routes.applicationCommands(discord.bot.id), { body })).rejects.toThrow(reason);
  });

  it("keep a server's own apart from the global ones", async () => {
    const { discord, guild, player, rest } = await setUp();
    const route = Routes.applicationGuildCommands(discord.bot.id, guild.id);
    await rest.put(route, { body: [{ name: 'local', description: 'd' }] });
    expect(await rest.get(route)).toMatchObject([{ name: 'local', guild_id: guild.id }]);
    expect(() => player.command(player.dm, 'local')).toThrow('not offered');
    guild.removeBot();
    await expect(rest.get(route)).rejects.toMatchObject({ code: 50001 });
  });
});
