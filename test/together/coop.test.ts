import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/games/time.js';
import { ARROW, clickKeys, gameIdOf, gridOf, movesOf, playToTheEnd } from '../support/boards.js';
import { settled } from '../support/coach.js';
import { deleteData } from '../support/daily.js';
import { openServer } from '../support/server.js';
import { confirm, exportOf, forgedHelp, refusalOf, resetAll, stored } from './support.js';

async function withBoard(given = {}) {
  const server = await openServer();
  return { ...server, server, board: await server.run(server.player, '2048 coop', given) };
}

describe('a co-op board', () => {
  test('is moved by anyone’s button or reaction, over a restart, and credits them at the end', async () => {
    const { server, board, player, friend, moderator } = await withBoard({ size: 3 });
    await clickKeys(friend, board, 'a');
    await server.restart();
    moderator.react(board, ARROW.w);
    await expect.poll(() => movesOf(board)).toBe(2);
    await playToTheEnd(player, board);
    expect(board.content).toContain('game over');
    expect(board.content).toContain(`Moves by <@${player.id}> (${movesOf(board) - 2}), `);
    for (const { id } of [friend, moderator]) expect(board.content).toContain(`<@${id}> (1)`);
    expect(board.pings).toEqual([]);
    const next = await friend.click(board, 'New co-op game').reply();
    expect([movesOf(next), gridOf(next).length, board.deleted]).toEqual([0, 9, false]);
  });

  test('makes one move of presses on the same frame', async () => {
    const { server, board, player, friend, moderator } = await withBoard();
    const presses = [
      player.click(board, ARROW.a),
      friend.click(board, ARROW.a),
      moderator.click(board, ARROW.w),
    ];
    await Promise.all(presses.map((press) => press.acknowledged()));
    await expect.poll(() => movesOf(board)).toBe(1);
    expect((await server.game(board)).position.moves).toBe(1);
  });

  test('is one to a channel, even when two start it at once, and comes down when asked for', async () => {
    const server = await openServer();
    const { player, friend, channel } = server;
    const both = await Promise.all([player, friend].map((user) => server.run(user, '2048 coop')));
    const board = await server.run(friend, '2048 coop');
    expect(both.map(gameIdOf)).toEqual([gameIdOf(board), gameIdOf(board)]);
    await expect.poll(() => channel.publicMessages.map(({ id }) => id)).toEqual([board.id]);
    expect(await refusalOf(player.command(channel, '2048 coop', { size: 5 }))).toContain('already has a 4×4');
    const elsewhere = await server.run(player, '2048 coop', {}, server.guild.addChannel('games'));
    expect(gameIdOf(elsewhere)).not.toBe(gameIdOf(board));
    expect(await refusalOf(player.command(player.dm, '2048 coop'))).toContain('in a server');
  });

  test('names ten players and counts the rest', async () => {
    const { board, player, guild } = await withBoard({ size: 8 });
    for (let count = 0; count < 13; count++) {
      const member = guild.addMember(`Member ${count}`);
      for (let press = 0; movesOf(board) === count; press++)
        await clickKeys(member, board, 'awds'[press % 4]);
    }
    await confirm(player, board, 'End game');
    await expect.poll(() => board.content).toMatch(/Moves by (<@\d+> \(1\),? ){10}and 3 others\./);
  });

  test('is ended by its starter or a moderator, by anyone after an idle hour, and by itself after a week', async () => {
    const { server, board, player, friend, moderator, clock } = await withBoard();
    expect(await refusalOf(friend.click(board, 'End game'))).toContain('Only the player who started');
    expect(await refusalOf(friend.forge(board, `coop-end:${gameIdOf(board)}:yes`))).toContain(
      'Only the player',
    );
    await confirm(moderator, board, 'End game');
    await server.says(board, 'game over');

    const idle = await server.run(player, '2048 coop');
    clock.skip(HOUR);
    await confirm(friend, idle, 'End game');
    await server.says(idle, 'game over');

    const left = await server.run(player, '2048 coop');
    clock.skip(6 * DAY);
    await clickKeys(friend, left, 'a');
    clock.skip(6 * DAY);
    await expect.poll(() => stored(server, 'game')).toEqual([gameIdOf(left)]);
    await clickKeys(friend, left, 'w');
    expect(movesOf(left)).toBe(2);
    clock.skip(7 * DAY);
    await server.says(left, 'game over');
    clock.skip(DAY);
    await expect.poll(() => stored(server, 'coop-credit')).toEqual([]);
    expect([...(await stored(server, 'game')), ...(await stored(server, 'coop'))]).toEqual([]);
  });

  test('takes no help, no typed command and no blocked member', async () => {
    const { server, board, player, friend, moderator, channel } = await withBoard();
    await clickKeys(player, board, 'a');
    for (const user of [player, friend])
      expect(await forgedHelp(user, board)).toEqual([expect.stringContaining('until it is over')]);
    expect(await refusalOf(player.command(channel, '2048 quit'))).toContain('no game here');
    await server.run(moderator, '2048-mod block', { user: friend });
    friend.react(board, ARROW.w);
    expect(await refusalOf(friend.click(board, ARROW.w))).toContain('blocked');
    expect((await server.game(board)).position.moves).toBe(1);
  });

  test('can be reviewed by anyone once it is over', async () => {
    const { server, board, player, friend } = await withBoard();
    await clickKeys(player, board, 'a');
    await confirm(player, board, 'End game');
    await server.says(board, 'game over');
    expect((await settled(await friend.click(board, 'Review').privateReply())).content).toContain('Accuracy');
  });

  test('obeys resets, a purge and the allowed channels', async () => {
    const { server, board, player, moderator, manager, channel } = await withBoard();
    await resetAll(server);
    await server.says(board, 'A moderator reset');
    const purged = await server.run(player, '2048 coop');
    await server.run(moderator, '2048-mod reset', { user: player, purge: true });
    await expect.poll(async () => (await server.game(purged)).ownerId).toBeNull();
    await server.run(manager, '2048-mod settings', { 'add-channel': server.guild.addChannel('games') });
    expect(await refusalOf(player.command(channel, '2048 coop'))).toContain('plays 2048 in');
  });

  test('holds 1,000 presses behind the one being saved, and turns the rest away', async () => {
    const { guild, player, run, lockStore } = await openServer({
      expectErrors: true,
      store: { timeoutMs: 50_000 },
      standIn: { ackDeadlineMs: 60_000 },
    });
    const board = await run(player, '2048 coop');
    await expect.poll(() => board.reactions.length).toBe(4);
    const unlock = await lockStore();
    const presses = Array.from({ length: 1003 }, (_, n) =>
      guild.addMember(`Member ${n}`).click(board, ARROW.a),
    );
    for (const press of presses.slice(1001)) expect(await refusalOf(press)).toContain('Too many presses');
    await Promise.all(presses.map((press) => press.acknowledged()));
    expect(presses.filter(({ answers }) => answers.length > 0)).toHaveLength(2);
    unlock();
  });

  test('exports one’s own part, outlives its starter’s data, and drops a deleted name', async () => {
    const { server, board, player, friend, moderator } = await withBoard();
    await clickKeys(player, board, 'a');
    await clickKeys(friend, board, 'w');
    const { text, of } = await exportOf(server, player);
    expect(of('coop-credit')).toEqual([{ gameId: gameIdOf(board), userId: player.id, moves: 1 }]);
    expect(text).not.toContain(friend.id);
    await deleteData(server, player);
    await clickKeys(moderator, board, 'ds');
    await confirm(moderator, board, 'End game');
    await server.says(board, `<@${friend.id}> (1)`);
    expect(board.content).not.toContain(player.id);
    await deleteData(server, friend);
    await expect.poll(() => board.content).not.toContain(friend.id);
  });

  test('once over, still outlives its starter’s data, and goes a day after its end', async () => {
    const { server, board, player, friend, moderator, clock } = await withBoard();
    await clickKeys(player, board, 'a');
    await clickKeys(friend, board, 'w');
    await clickKeys(moderator, board, 'ds');
    await confirm(player, board, 'End game');
    await server.says(board, `<@${player.id}> (1)`);
    clock.skip(DAY - HOUR);
    await deleteData(server, player);
    expect(await stored(server, 'game')).toEqual([gameIdOf(board)]);
    await deleteData(server, friend);
    await server.says(board, new RegExp(`Moves by <@${moderator.id}> \\(\\d\\)\\.`));
    clock.skip(HOUR);
    await expect.poll(() => stored(server, 'coop-credit')).toEqual([]);
  });
});
