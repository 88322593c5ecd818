import { beforeAll, describe, expect, test } from 'vitest';
import { bestKey } from '../../src/coach/analyse.js';
import { loadWeights } from '../../src/coach/network/weights.js';
import { gradeMoves, summarise } from '../../src/coach/review.js';
import { seededRandom } from '../../src/engine/random.js';
import { LEFT_IS_FATAL, legalKeys, playGame } from './support.js';

let weights;
beforeAll(async () => {
  weights = await loadWeights();
});

const random = (grid, move) => legalKeys(grid)[seededRandom('player', move)(legalKeys(grid).length)];
const corner = (grid) => legalKeys(grid)[0];
const coach = (grid) => bestKey(grid, 'original', { depth: 2 }, weights);
const grade = (moves) => gradeMoves(moves, 'original', weights);

describe('a review', () => {
  test.each([3, 4])(
    'ranks a random player below a corner player, and that below the coach, on side %i',
    (side) => {
      const [worst, middle, best] = [random, corner, coach].map((player) => {
        const games = ['a', 'b', 'c'].map((seed) => playGame(player, { side, seed, maxMoves: 200 }));
        return summarise(grade(games.flatMap(({ moves }) => moves))).accuracy;
      });
      expect(worst).toBeLessThan(middle);
      expect(middle).toBeLessThan(best);
    },
  );

  test('finds a planted fatal move', () => {
    const { moves } = playGame(coach, { maxMoves: 300 });
    const { worst, counts } = summarise(grade(moves.with(199, { grid: LEFT_IS_FATAL, key: 'a' })));
    expect(worst).toHaveLength(3);
    expect(worst[0]).toMatchObject({ move: 200, played: 'a', verdict: 'blunder' });
    expect(['s', 'w']).toContain(worst[0].best);
    expect(counts.blunder).toBe(1);
  });

  test.each([4, 5, 8, 64])('sees no harm in any opening on side %i', (side) => {
    const { counts } = summarise(grade(playGame(random, { side, maxMoves: 15 }).moves));
    expect(counts.best + counts.good).toBe(15);
  });

  test.each([3, 4])('is the same however a game of side %i is cut into batches', (side) => {
    const { moves } = playGame(random, { side, maxMoves: 30 });
    expect([...grade(moves.slice(0, 11)), ...grade(moves.slice(11))]).toEqual(grade(moves));
  });

  test('refuses a move that cannot be played', () => {
    expect(() => grade([{ grid: [2, 0, 0, 0], key: 'a' }])).toThrow(
      'move 1 of the batch (a) cannot be played',
    );
  });
});

describe('a summary', () => {
  const lost = (loss, forced = false) => ({ played: 'a', best: loss === 0 ? 'a' : 's', loss, forced });

  test('of no moves is empty', () => {
    expect(summarise([])).toMatchObject({ accuracy: 100, worst: [] });
  });

  test('gives no credit for forced moves', () => {
    expect(summarise([lost(0.002), lost(0, true), lost(0)]).accuracy).toBe(75);
  });

  test('lists the worst moves first, and never a best one', () => {
    const worstOf = (...losses) =>
      summarise(losses.map((loss) => lost(loss))).worst.map(({ move, verdict }) => [move, verdict]);
    expect(worstOf(0.04, 0, 0.5, 0.01, 0.1)).toEqual([
      [3, 'blunder'],
      [5, 'mistake'],
      [1, 'inaccuracy'],
    ]);
    expect(worstOf(0, 0.01, 0)).toEqual([[2, 'good']]);
  });
});
