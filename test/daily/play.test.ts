import { describe, expect, it } from 'vitest';
import { bestTile } from '../../src/engine/grid.js';
import { ARROW, clickKeys, gameIdOf, gridOf, movesOf } from '../support/boards.js';
import {
  deleteData,
  jobsDone,
  losingKeys,
  oneKey,
  passTimeTo,
  playDaily,
  postsIn,
  winningKeys,
} from '../support/daily.js';
import { openServer } from '../support/server.js';

const NOON = '2027-03-10T12:00Z';
const NEXT_DAY = '2027-03-11T00:00:01Z';

describe('the daily', () => {
  it('is one private puzzle for the server, which survives a restart and ranks solvers first', async () => {
    const server = await openServer({ now: NOON });
    const { player, friend, moderator, channel, run } = server;
    const boards = await Promise.all([player, friend, moderator].map((user) => run(user, '2048 daily')));
    const [board, friends, moderators] = boards;
    expect(boards.map(({ ephemeral }) => ephemeral)).toEqual([true, true, true]);
    expect(gridOf(friends)).toEqual(gridOf(board));
    expect(gridOf(board).filter(Boolean)).toHaveLength(12);
    expect([board.button('Undo'), board.button('Hint')]).toEqual([undefined, undefined]);
    const game = await server.game(board);
    const keys = await winningKeys(game);
    expect(board.content).toContain(`Make **${game.target}** in the fewest moves. Par ${keys.length}.`);

    await clickKeys(moderator, moderators, losingKeys(game));
    await clickKeys(friend, friends, keys.slice(0, 20));
    await clickKeys(player, board, keys.slice(0, 20));
    expect(gridOf(friends)).toEqual(gridOf(board));
    await server.restart();
    await clickKeys(friend, friends, keys.slice(20));
    await clickKeys(player, board, keys.slice(20));
    expect(bestTile(gridOf(board))).toBe(game.target);
    expect(board.content).toContain(`${keys.length} moves, level with par`);

    await jobsDone(server);
    const { score } = (await server.game(moderators)).position;
    expect(postsIn(channel).sort()).toEqual(
      [
        `**Daily, 10 March**\n<@${moderator.id}> ran out of moves, with a score of ${score.toLocaleString('en-US')}.`,
        `**Daily, 10 March**\n✅ <@${friend.id}> solved it in ${keys.length} moves, level with par.`,
        `**Daily, 10 March**\n✅ <@${player.id}> solved it in ${keys.length} moves, level with par.`,
      ].sort(),
    );
    expect(channel.publicMessages.flatMap(({ pings }) => [...pings])).toEqual([]);
    const results = await player.click(board, 'Results').privateReply();
    expect(results.content.split('\n')).toEqual([
      `**Daily, 10 March** · par ${keys.length}`,
      `🥇 <@${friend.id}> · ${keys.length} moves`,
      `🥈 <@${player.id}> · ${keys.length} moves`,
      `🥉 <@${moderator.id}> · unsolved, score ${score.toLocaleString('en-US')}`,
      `You: **2** of 3 · ${keys.length} moves`,
    ]);
    expect((await run(player, '2048 top', { period: 'daily' })).content).toBe(results.content);
    expect((await run(player, '2048 top')).content).toContain('Nobody has a score here');
    expect((await run(player, '2048 stats')).content).toContain('Dailies: 1 solved of 1\nStreak: 1 day');
    expect((await run(player, '2048 daily')).content).toContain('Target reached');
  });

  it('differs by server, by day, and between two bots', async () => {
    const server = await openServer({ now: NOON });
    const other = server.discord.addGuild();
    const twin = await openServer({ now: NOON });
    const games = [
      await server.game(await server.run(server.player, '2048 daily')),
      await server.game(await server.run(other.addMember('Player'), '2048 daily', {}, other.general)),
      await twin.game(await twin.run(twin.player, '2048 daily')),
    ];
    server.clock.skipTo(NEXT_DAY);
    games.push(await server.game(await server.run(server.player, '2048 daily')));
    expect(new Set(games.map(({ seed }) => seed)).size).toBe(4);
    expect(new Set(games.map(({ position }) => position.grid.join())).size).toBe(4);
  });

  it('runs beside a solo game, and only in servers', async () => {
    const server = await openServer({ now: NOON });
    const { player, run } = server;
    const solo = await run(player, '2048 start');
    const board = await run(player, '2048 daily');
    await run(player, '2048 move', { keys: 'a' });
    expect((await server.game(solo)).position.moves).toBe(1);
    expect((await server.game(board)).position.moves).toBe(0);
    expect((await run(player, '2048 daily', {}, player.dm)).content).toContain('not in direct messages');
  });

  it('posts a result only where posts are allowed, threads included', async () => {
    const server = await openServer({ now: NOON });
    const games = server.guild.addChannel('games');
    const thread = server.guild.addThread('daily', games);
    await server.run(server.manager, '2048-mod settings', { 'add-channel': games });
    await playDaily(server, server.player, losingKeys);
    await playDaily(server, server.friend, losingKeys, thread);
    await jobsDone(server);
    expect([server.channel, games, thread].map((channel) => postsIn(channel).length)).toEqual([0, 0, 1]);
    const next = await server.moderator.click(thread.publicMessages[0], 'Play the daily').privateReply();
    expect(movesOf(next)).toBe(0);
  });
});

describe('a fair daily', () => {
  it('refuses undo, hint, share, review and replay while it is open, and reviews afterwards', async () => {
    const server = await openServer({ now: NOON });
    const { player } = server;
    const board = await playDaily(server, player, oneKey);
    const id = gameIdOf(board);
    const answerTo = async (control) => (await player.forge(board, control).privateReply()).content;
    const expectRefusals = async () => {
      for (const control of [`undo:${id}:1`, `hint:${id}`]) {
        expect(await answerTo(control)).toBe('The daily has no undo and no hints.');
      }
      for (const name of ['share', 'review', 'review-anyway', 'replay']) {
        expect(await answerTo(`${name}:${id}`)).toContain('Others can still play this daily');
      }
    };
    await expectRefusals();
    await clickKeys(player, board, losingKeys(await server.game(id)));
    await expectRefusals();
    expect((await server.game(id)).assisted).toBe(false);

    await passTimeTo(server, NEXT_DAY);
    const results = await server.run(player, '2048 top', { period: 'yesterday' });
    const again = await player.click(results, 'My game').privateReply();
    await server.says(await player.click(again, 'Review').privateReply(), /accuracy/i);
    expect((await player.click(again, 'Share').reply()).ephemeral).toBe(false);
  });

  it('gives a second device the same attempt', async () => {
    const server = await openServer({ now: NOON });
    const { player, channel } = server;
    await Promise.all([1, 2].map(() => player.command(channel, '2048 daily').reply()));
    const first = await playDaily(server, player, oneKey);
    const second = await server.run(player, '2048 daily');
    expect([gameIdOf(second), movesOf(second)]).toEqual([gameIdOf(first), 1]);
    expect(await (await server.store()).count(`playing:${server.guild.id}`)).toBe(1);
  });

  it.each([
    ['reset', (server) => server.run(server.moderator, '2048-mod reset', { user: server.player })],
    [
      'purge',
      (server) => server.run(server.moderator, '2048-mod reset', { user: server.player, purge: true }),
    ],
    [
      'reset-all',
      async (server) =>
        server.moderator
          .click(await server.run(server.moderator, '2048-mod reset-all'), 'End all games')
          .reply(),
    ],
  ])('is ended by a %s, which earns no result and no second attempt', async (how, reset) => {
    const server = await openServer({ now: NOON });
    const { player, run } = server;
    await playDaily(server, player, oneKey);
    await reset(server);
    await run(server.moderator, '2048-mod restore', { user: player });
    const again = await run(player, '2048 daily');
    expect(again.content).toContain(how === 'purge' ? 'had your attempt' : 'A moderator reset this game');
    expect(again.button(ARROW.a)).toBeUndefined();
    await passTimeTo(server, NEXT_DAY);
    expect((await run(player, '2048 top', { period: 'yesterday' })).content).toContain('Nobody');
    expect((await run(player, '2048 stats')).content).toMatch(/finished: 0[^]*0 solved of 0/);
  });

  it.each([
    ['under way', oneKey],
    ['finished', losingKeys],
  ])('gives no second attempt to someone who deletes their data with it %s', async (_, choose) => {
    const server = await openServer({ now: NOON });
    const { player, run } = server;
    await playDaily(server, player, choose);
    await deleteData(server, player);
    await server.restart();
    expect((await run(player, '2048 daily')).content).toContain('You have had your attempt');
    expect(await (await server.store()).count(`user:${player.id}`)).toBe(0);
    await passTimeTo(server, NEXT_DAY);
    expect(movesOf(await run(player, '2048 daily'))).toBe(0);
  });

  it('takes no move after midnight, and stays closed if the clock goes back', async () => {
    const server = await openServer({ now: '2027-03-10T23:55Z' });
    const { player, friend, run } = server;
    const board = await playDaily(server, player, oneKey);
    const { seed, target, recent } = await server.game(board);
    const keys = await winningKeys({ seed, target, position: recent.from });
    server.clock.skipTo(NEXT_DAY);
    await clickKeys(player, board, keys[1]);
    await server.says(board, 'Time is up');
    expect(movesOf(board)).toBe(1);
    await jobsDone(server);
    server.clock.skipTo('2027-03-10T23:00Z');
    expect((await run(friend, '2048 daily')).content).toContain('This daily has closed');
    expect((await run(player, '2048 daily')).content).toContain('Time is up');
  });
});
