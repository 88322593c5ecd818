import { expect } from 'vitest';
import { loadWeights } from '../../src/coach/network/weights.js';
import { solve } from '../../src/coach/puzzle.js';
import { bestTile } from '../../src/engine/grid.js';
import { gameOver, KEYS } from '../../src/engine/moves.js';
import { advance } from '../../src/engine/play.js';
import { seededRandom } from '../../src/engine/random.js';
import { userIndex } from '../../src/store/records/common.js';
import { DUE_INDEX } from '../../src/store/records/job.js';
import { clickKeys } from './boards.js';

let weights;

/** The coach's keys for a daily that has not been moved yet. */
export async function winningKeys({ seed, position, target }) {
  return solve(seed, position.grid, target, await (weights ??= loadWeights()));
}

/** The shortest of some random ways to play a game to its end without reaching its target. */
export function losingKeys(game) {
  const ways = Array.from({ length: 30 }, (_, way) => seededRandom('careless', way)).flatMap((random) => {
    let { position } = game;
    let keys = '';
    while (!gameOver(position.grid)) {
      const key = KEYS[random(KEYS.length)];
      const next = advance(game, position, key);
      if (next) [position, keys] = [next, keys + key];
    }
    return bestTile(position.grid) < game.target ? [keys] : [];
  });
  return ways.sort((a, b) => a.length - b.length)[0];
}

/** Opens today's daily and plays the keys that `choose` gives for it. */
export async function playDaily(server, user, choose, channel = server.channel) {
  const board = await server.run(user, '2048 daily', {}, channel);
  await clickKeys(user, board, await choose(await server.game(board)));
  return board;
}

export async function oneKey(game) {
  return (await winningKeys(game))[0];
}

/** Waits until no stored job is due. */
export async function jobsDone(server) {
  const store = await server.store();
  await expect.poll(() => store.range(DUE_INDEX, { max: server.clock.now(), limit: 5 })).toEqual([]);
}

export async function passTimeTo(server, time) {
  server.clock.skipTo(time);
  await jobsDone(server);
}

export function postsIn(channel) {
  return channel.publicMessages.map(({ content }) => content);
}

/** The kinds of record that are stored for the server. */
export async function storedKinds(server) {
  const hits = await (await server.store()).range(`server:${server.guild.id}`, { limit: 1000 });
  return hits.map(({ kind }) => kind);
}

export async function deleteData(server, user) {
  const question = await server.run(user, '2048 data', { action: 'delete' });
  user.click(question, 'Delete my data');
  await server.says(question, 'has been deleted');
  expect(await (await server.store()).count(userIndex(user.id))).toBe(0);
}
