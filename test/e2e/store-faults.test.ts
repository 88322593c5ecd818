import { describe, expect, it } from 'vitest';
import { ARROW, clickKeys, gameIdOf, gridOf, MARCH, movesOf } from '../support/boards.js';
import { onEachStore, redisPlace, sqlitePlace } from '../store/support.js';
import { describeWithRedis } from '../support/redis.js';
import { openServer } from '../support/server.js';

async function openBoardOn(place) {
  const server = await openServer({
    env: { STORE_URL: place.url },
    store: { timeoutMs: 1000 },
    expectErrors: true,
  });
  const board = await server.run(server.player, '2048 start', MARCH);
  await expect.poll(() => board.reactions.length).toBe(4);
  await clickKeys(server.player, board, 'w');
  return { ...server, board };
}

/** Whatever became of the unconfirmed press, the board and the store agree, and play goes on. */
async function expectRecovery({ player, board, game }) {
  await expect.poll(async () => (await player.click(board, ARROW.s).reply()).id).toBe(board.id);
  await expect.poll(async () => (await game(board)).position.grid.join() === gridOf(board).join()).toBe(true);
  expect((await game(board)).recent.keys).toMatch(/^wa?s+$/);
}

onEachStore('a store that fails', (makePlace) => {
  it('tells a button’s presser, shows nothing unsaved, and recovers', async () => {
    const place = await makePlace();
    const server = await openBoardOn(place);
    const mend = await place.jam();
    const press = server.player.click(server.board, ARROW.a);
    expect((await press.privateReply()).content).toContain('could not be confirmed');
    expect([press.ackCount, movesOf(server.board)]).toEqual([1, 1]);
    await mend();
    await expectRecovery(server);
  });

  it('tells the channel about a reaction, once, and only if it was on a board', async () => {
    const place = await makePlace();
    const server = await openBoardOn(place);
    const { player, friend, guild, channel, board } = server;
    const chat = guild.addChannel();
    const mend = await place.jam();
    friend.react(friend.post(chat, { content: 'hello' }), ARROW.a);
    player.react(board, ARROW.a);
    await expect
      .poll(() => channel.messages.at(-1).content)
      .toMatch(new RegExp(`^<@${player.id}> .*could not be confirmed`));
    await mend();
    await expectRecovery(server);
    expect([channel.publicMessages.length, chat.messages.length]).toEqual([2, 1]);
  });

  it('keeps and reports a damaged game, and lets its owner start another', async () => {
    const place = await makePlace();
    const { run, player, board, logged } = await openBoardOn(place);
    const key = `game:${gameIdOf(board)}`;
    await place.setRaw(key, '{"value":"torn');
    expect((await player.click(board, ARROW.a).privateReply()).content).toContain('cannot be read');
    expect((await run(player, '2048 show')).content).toContain('cannot be read');
    await clickKeys(player, await run(player, '2048 start'), 'a');
    expect(await place.getRaw(key)).toBe('{"value":"torn');
    expect(logged.some(({ level, msg }) => level === 'error' && msg.includes(key))).toBe(true);
  });
});

it('with the default deadlines, a locked store’s press is acknowledged first and explained after', async () => {
  const { run, player, lockStore } = await openServer({ expectErrors: true });
  const board = await run(player, '2048 start', { private: true });
  const unlock = await lockStore();
  const press = player.click(board, ARROW.a);
  expect((await press.privateReply()).content).toContain('could not be confirmed');
  expect([press.ack.type, press.ackCount, movesOf(board)]).toEqual([6, 1, 0]);
  unlock();
});

describe('a damaged record beside a game', () => {
  it('of the board’s message does not keep its owner from typing moves or starting another', async () => {
    const place = await sqlitePlace();
    const { run, player, board, game } = await openBoardOn(place);
    const key = `display:${gameIdOf(board)}`;
    await place.setRaw(key, '{"value":"torn');
    expect((await player.click(board, ARROW.a).privateReply()).content).toContain('cannot be read');
    expect(movesOf(await run(player, '2048 move', { keys: 'a' }))).toBe(2);
    expect(movesOf(await run(player, '2048 start'))).toBe(0);
    expect((await game(board)).shelved).toBe(true);
    expect(await place.getRaw(key)).toBe('{"value":"torn');
  });

  it('of the player’s settings leaves their boards playable, and is reported by the command', async () => {
    const place = await sqlitePlace();
    const { run, player, board, says } = await openBoardOn(place);
    const key = `preferences:${player.id}`;
    await place.setRaw(key, '{"value":"torn');
    player.click(board, ARROW.a);
    await says(board, '2 moves');
    expect((await run(player, '2048 settings', { style: 'box' })).content).toContain('cannot be read');
    expect(await place.getRaw(key)).toBe('{"value":"torn');
  });
});

describe('a reaction that the store could not look up', () => {
  it('gets no public apology unless Discord says that the message is the bot’s', async () => {
    const place = await sqlitePlace();
    const { discord, friend, guild } = await openBoardOn(place);
    const chat = guild.addChannel();
    const chatter = friend.post(chat, { content: 'hello' });
    await place.setRaw(`message:${chatter.id}`, '{"value":"torn');
    const limited = discord.faults.add('get', { status: 429, retryAfterMs: 100 });
    friend.react(chatter, ARROW.a);
    await limited.struck();
    await discord.quiet(500);
    expect(chat.messages.length).toBe(1);
  });
});

describe('SQLite that takes no more writes', () => {
  it('is refused aloud, and the bot recovers by itself', async () => {
    const place = await sqlitePlace();
    const server = await openBoardOn(place);
    const mend = await place.fill();
    expect((await server.player.click(server.board, ARROW.a).privateReply()).content).toContain(
      'could not be confirmed',
    );
    await mend();
    await expectRecovery(server);
  });
});

describeWithRedis('Redis', () => {
  it.each([
    ['down', (redis) => redis.kill(), (redis) => redis.restart()],
    [
      'full',
      (redis) => redis.command('CONFIG', 'SET', 'maxmemory', '1'),
      (redis) => redis.command('CONFIG', 'SET', 'maxmemory', '0'),
    ],
  ])('that is %s never reads as no game, and the bot recovers by itself', async (_, fail, mend) => {
    const place = await redisPlace();
    const server = await openBoardOn(place);
    await fail(place.redis);
    expect((await server.run(server.player, '2048 move', { keys: 'a' })).content).toContain(
      'could not be confirmed',
    );
    await mend(place.redis);
    await expectRecovery(server);
  });
});
