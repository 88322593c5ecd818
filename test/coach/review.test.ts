import { beforeAll, describe, expect, test } from 'vitest';
import { analyse, bestKey } from '../../src/coach/analyse.js';
import { HINT_LIMIT } from '../../src/coach/budget.js';
import * as review from '../../src/coach/review.js';
import { seededRandom } from '../../src/engine/random.js';
import { TEST_WORKERS } from '../support/weights.js';
import { LEFT_IS_FATAL, legalKeys, playGame } from './support.js';

let weights;
beforeAll(async () => {
  weights = await TEST_WORKERS.loadWeights();
});

const random = (grid, move) => legalKeys(grid)[seededRandom('player', move)(legalKeys(grid).length)];
const corner = (grid) => legalKeys(grid)[0];
const coach = (grid) => bestKey(grid, 'original', { depth: 2 }, weights);
const grade = (moves) => review.gradeMoves(moves, 'original', weights);
const summarise = (grades) => review.summarise(grades, 'original');

describe('a review', () => {
  test('ranks random keys far below a look two moves ahead', () => {
    const [worst, best] = [random, coach].map(
      (player) => summarise(grade(playGame(player, { maxMoves: 120 }).moves)).accuracy,
    );
    expect(worst).toBeLessThan(50);
    expect(best).toBeGreaterThan(85);
  });

  test.each([3, 4])('says of every key what a hint says, near the end of a game of side %i', (side) => {
    const grids = playGame(corner, { side })
      .moves.slice(-10)
      .map(({ grid }) => grid);
    for (const grid of [...grids, [8, 2, 0, 2, 32, 16, 8, 2, 64, 32, 16, 4, 256, 64, 32, 8]]) {
      const { moves } = analyse(grid, 'original', HINT_LIMIT, weights);
      expect(grade(moves.map(({ key }) => ({ grid, key })))).toMatchObject(
        moves.map(({ loss, reason }) => ({ best: moves[0].key, loss, reason })),
      );
    }
  });

  test('finds a planted fatal move', () => {
    const { moves } = playGame(coach, { maxMoves: 60 });
    const { worst, counts } = summarise(grade(moves.with(39, { grid: LEFT_IS_FATAL, key: 'a' })));
    expect(worst[0]).toMatchObject({ move: 40, played: 'a', verdict: 'blunder', reason: { risk: 1 } });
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
  const lost = (loss, randomLoss = 0.02) => ({ played: 'a', best: 's', loss, forced: false, randomLoss });
  const times = (count, graded) => Array.from({ length: count }, () => graded);

  test('of no moves is empty', () => {
    expect(summarise([])).toMatchObject({ accuracy: 100, worst: [] });
  });

  test('gives no credit for forced moves', () => {
    const forced = { ...lost(0, 0), forced: true };
    expect(summarise([lost(0.05), ...times(9, forced)]).accuracy).toBe(summarise([lost(0.05)]).accuracy);
  });

  test.each([
    ['only best moves', times(50, lost(0)), 100, 100],
    ['no fault, but no best move either', times(50, lost(0.029)), 70, 80],
    ['one inaccuracy in an easy game', [...times(50, lost(0, 0)), lost(0.05, 0.01)], 80, 99],
    ['faults as bad as those of random keys', times(500, lost(0.05, 0.02)), 0, 5],
    ['one blunder and nothing else', [lost(1, 0.11)], 0, 0],
    ['one fatal move in a sound game', [...times(200, lost(0, 0.005)), lost(1, 0.11)], 75, 95],
  ])('has an accuracy that agrees with %s', (_, grades, least, most) => {
    expect(summarise(grades).accuracy).toBeGreaterThanOrEqual(least);
    expect(summarise(grades).accuracy).toBeLessThanOrEqual(most);
  });

  test('lists the worst moves first, and only faults', () => {
    const worstOf = (...losses) =>
      summarise(losses.map((loss) => lost(loss))).worst.map(({ move, verdict }) => [move, verdict]);
    expect(worstOf(0.04, 0, 0.5, 0.01, 0.1)).toEqual([
      [3, 'blunder'],
      [5, 'mistake'],
      [1, 'inaccuracy'],
    ]);
    expect(worstOf(0, 0.01, 0)).toEqual([]);
  });
});

describe('the worst moves', () => {
  const ROOMY = { grid: [16, 16, 8, 2, 2, 32, 4, 0, 512, 16, 0, 0, 0, 0, 0, 2], key: 'a' };
  const CROWDED = { grid: [2, 4, 32, 2, 64, 8, 8, 2, 2, 4, 32, 8, 512, 2, 128, 8], key: 'a' };
  const FATAL = { grid: LEFT_IS_FATAL, key: 'a' };
  const losing = (move, ...losses) => losses.map((loss) => ({ ...grade([move])[0], loss }));
  const movesOf = (...grades) => summarise(grades.flat()).worst.map(({ move }) => move);

  test('take a fault that endangers a fallible player over a like one on a roomy board', () => {
    expect(movesOf(losing(CROWDED, 0.12), losing(ROOMY, 0.14, 0.16, 0.15))).toEqual([3, 4, 1]);
  });

  test('take such a fault even over a graver verdict', () => {
    expect(movesOf(losing(CROWDED, 0.24), losing(ROOMY, 0.25, 0.26, 0.27))).toEqual([4, 3, 1]);
  });

  test('but not over one that lost many times as much', () => {
    expect(movesOf(losing(CROWDED, 0.04), losing(ROOMY, 0.25, 0.26, 0.27))).toEqual([4, 3, 2]);
  });

  test('keep the blunder that ended the game, however many others lost more', () => {
    expect(movesOf(losing(CROWDED, ...Array(13).fill(1)), losing(FATAL, 0.25))).toEqual([1, 2, 14]);
  });

  test('come from the twelve greatest losses, so that a long game takes no longer', () => {
    expect(movesOf(losing(CROWDED, 0.14), losing(ROOMY, ...Array(12).fill(0.15)))).toEqual([2, 3, 4]);
  });
});
