import { describe, expect, it } from 'vitest';
import { HOUR } from '../../src/games/time.js';
import { DISPLAY, STALE_INDEX } from '../../src/discord/displays/records.js';
import { ARROW, BRIEF_FILE, clickKeys, fromMenu, gameIdOf, MARCH, movesOf } from '../support/boards.js';
import { openServer } from '../support/server.js';

/** Waits until the bot has nothing left to show. */
const settled = ({ store }) => expect.poll(async () => (await store()).count(STALE_INDEX)).toBe(0);

describe('a forged button', () => {
  it('cannot write on another member’s board', async () => {
    const { run, player, friend, says } = await openServer();
    const board = await run(player, '2048 start');
    const own = await run(friend, '2048 start', MARCH);
    await expect.poll(() => own.reactions.length).toBe(4);
    const { content } = board;
    const id = gameIdOf(own);
    await friend.forge(board, `move:${id}:1:a`).acknowledged();
    expect(board.content).toBe(content);
    await says(own, '1 move');
    for (const forged of ['cancel', `undo-anyway:${id}:1`, 'top:twos-4:0', 'delete-data']) {
      await friend.forge(board, forged).reply();
      expect(board.content).toBe(content);
    }
  });

  it('cannot pass another member’s board off as one that is being posted', async () => {
    const { run, player, friend, discord } = await openServer();
    const board = await run(player, '2048 start');
    const { content } = board;
    discord.faults.add('callback', { stall: true, times: 1 });
    const own = await run(friend, '2048 start', MARCH);
    await friend.forge(board, `move:${gameIdOf(own)}:1:a`).reply();
    expect(board.content).toBe(content);
    await clickKeys(friend, own, 'a');
    expect(movesOf(own)).toBe(1);
  });
});

describe('a private board whose token has expired', () => {
  async function openIdleBoard(options) {
    const server = await openServer(options);
    const board = await server.run(server.player, '2048 start', { size: 5, private: true });
    await clickKeys(server.player, board, 'ad');
    await settled(server);
    server.clock.skip(HOUR);
    return { ...server, board, moves: movesOf(board) };
  }

  it('shows a press that had to be acknowledged before it was saved', async () => {
    const { player, board, lockStore, says } = await openIdleBoard({
      store: { timeoutMs: 30_000 },
      timing: { deferAfter: 50 },
    });
    const unlock = await lockStore();
    expect((await player.click(board, ARROW.a).acknowledged()).type).toBe(6);
    unlock();
    await says(board, /\nLeft/);
  });

  it('shows an undo that had to be confirmed', async () => {
    const { player, board, moves, says } = await openIdleBoard();
    player.click(await fromMenu(player, board, 'Undo'), 'Undo anyway');
    await says(board, 'Took back a move');
    expect(movesOf(board)).toBe(moves - 1);
  });

  it('follows the game again after a press that the store did not confirm', async () => {
    const { player, board, lockStore, run, says } = await openIdleBoard({
      store: { timeoutMs: 1500 },
      expectErrors: true,
    });
    const unlock = await lockStore();
    expect((await player.click(board, ARROW.a).privateReply()).content).toContain('could not be confirmed');
    unlock();
    await run(player, '2048 quit');
    await says(board, 'game over');
  });
});

describe('a private board that waits its turn', () => {
  const IMPATIENT = { timing: { deferAfter: 50 } };

  /** Runs a command behind a slow one, until it has been acknowledged. */
  async function runLate({ discord, player, channel }, command, given) {
    const download = discord.faults.add('download', { hold: true });
    player.command(channel, '2048 share', { config: { ...BRIEF_FILE, bytes: Buffer.from('no board') } });
    const late = player.command(channel, command, given);
    await late.acknowledged();
    return { late, carryOn: () => download.clear() };
  }

  it('has a private placeholder when the command asks for that', async () => {
    const { late, carryOn } = await runLate(await openServer(IMPATIENT), '2048 start', { private: true });
    expect(late.original.ephemeral).toBe(true);
    carryOn();
    expect((await late.reply()).content).toContain('0 moves');
  });

  it.each([
    ['delete it or follow up', ['deleteReply', 'followUp'], 2],
    ['fill it or delete it', ['editReply', 'deleteReply'], 2],
  ])('never fills a public placeholder, though Discord refuses to %s', async (_, routes, times) => {
    const server = await openServer(IMPATIENT);
    const { run, player, discord, store } = server;
    const id = gameIdOf(await run(player, '2048 start', { private: true }));
    const { late, carryOn } = await runLate(server, '2048 show');
    const refusing = discord.faults.add(
      ({ route, params }) => params.token === late.token && routes.includes(route),
      { status: 400, times },
    );
    carryOn();
    await refusing.struck(times);
    await expect.poll(async () => (await (await store()).get(DISPLAY, id)).pending).toBeNull();
    expect(late.original.ephemeral).toBe(false);
    expect(late.original.content).not.toContain('Score');
  });
});

describe('a board whose id was never saved', () => {
  it('keeps a press that was made while it was being found again', async () => {
    const server = await openServer();
    const { discord, run, player } = server;
    discord.faults.add('callback', { drop: true, applied: true, times: 1 });
    discord.faults.add('editReply', { status: 400, times: 1 });
    const finding = discord.faults.add('getReply', { hold: true, times: 1 });
    const board = await run(player, '2048 start', MARCH);
    await finding.struck();
    await player.click(board, ARROW.a).acknowledged();
    finding.release();
    await settled(server);
    expect(movesOf(board)).toBe(1);
  });
});

describe('a board in a channel that the bot has lost', () => {
  it.each(['show', 'purge'])('is deleted after %s once access returns, across a restart', async (how) => {
    const server = await openServer();
    const { run, player, moderator, guild, clock, discord } = server;
    const lost = guild.addChannel();
    const board = await run(player, '2048 start', MARCH, lost);
    await expect.poll(() => board.reactions.length).toBe(4);
    await settled(server);
    clock.skip(HOUR);
    lost.deny(discord.bot, 'ViewChannel');
    if (how === 'show') await run(player, '2048 show');
    else await run(moderator, '2048-mod reset', { user: player, purge: true });
    await settled(server);
    expect([board.deleted, discord.traffic.count('delete')]).toEqual([false, 1]);
    await server.restart();
    lost.allow(discord.bot, 'ViewChannel');
    await expect.poll(() => board.deleted).toBe(true);
  });
});

describe('a board in an archived thread', () => {
  it.each(['show', 'purge'])('is deleted by %s, though it could not be edited', async (how) => {
    const server = await openServer();
    const { run, player, moderator, guild, clock } = server;
    const thread = guild.addThread();
    const board = await run(player, '2048 start', MARCH, thread);
    await expect.poll(() => board.reactions.length).toBe(4);
    clock.skip(HOUR);
    thread.setThreadState({ archived: true });
    await run(player, '2048 move', { keys: 'a' });
    await settled(server);
    if (how === 'show') await run(player, '2048 show');
    else await run(moderator, '2048-mod reset', { user: player, purge: true });
    await expect.poll(() => board.deleted).toBe(true);
  });
});

describe('a change made on another shard', () => {
  it('is shown by the message’s own shard alone', async () => {
    const server = await openServer({ start: false });
    const { discord, player, run, says, startBot } = server;
    const other = discord.addGuild();
    other.addMember({ user: player });
    await startBot({ SHARD_COUNT: '2', SHARD_IDS: '0' });
    await startBot({ SHARD_COUNT: '2', SHARD_IDS: '1' });
    const post = await run(player, '2048 share', { config: BRIEF_FILE }, other.general);
    await settled(server);
    await player.click(await run(player, '2048 data', { action: 'delete' }), 'Delete my data').reply();
    await says(post, 'A former player');
    await settled(server);
    expect(discord.traffic.count('editReply')).toBe(1);
  });
});
