import { enterScore } from '../../src/games/scores/entries.js';

/** Plays a 2×2 game from the usual start to its end, and gives its board and its final position. */
export async function playSmallGame(server, user, given = {}, channel = server.channel) {
  const board = await server.run(user, '2048 start', { size: 2, ...given }, channel);
  await server.run(user, '2048 move', { keys: 'asdw'.repeat(50) }, channel);
  return { board, ...(await server.game(board)).position };
}

/** Enters all-time scores for `twos` on 4×4, a millisecond apart, as `[userId, score, otherFields?]`. */
export async function enterScores(server, scores) {
  const store = await server.store();
  const start = server.clock.now();
  for (const [order, [userId, score, otherFields]] of scores.entries()) {
    const entry = { userId, score, board: 'twos-4', tile: 64, moves: 9, daily: null, keptUntil: null };
    await store.transact((tx) =>
      enterScore(server, tx, server.guild.id, { ...entry, ...otherFields, at: start + order }),
    );
  }
}

/** The ids that a leaderboard lists, best first. */
export function listed(message) {
  return [...message.content.matchAll(/<@(\d+)>/g)].map(([, id]) => id);
}
