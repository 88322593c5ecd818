import fc from 'fast-check';
import { KEYS, slide } from '../../src/engine/moves.js';
import { step } from '../../src/engine/play.js';
import { seededRandom } from '../../src/engine/random.js';
import { RULE_SETS } from '../../src/engine/rules.js';
import { startGrid } from '../../src/engine/spawn.js';

export function legalKeys(grid) {
  return KEYS.filter((key) => slide(grid, key).changed);
}

/** Grids of the given sides, mostly from few values so that there is plenty to merge. */
export function gridsOf(tile, minSide, maxSide) {
  return fc
    .tuple(fc.integer({ min: minSide, max: maxSide }), fc.array(tile, { minLength: 1, maxLength: 8 }))
    .chain(([side, tiles]) =>
      fc.array(fc.constantFrom(0, ...tiles), { minLength: side * side, maxLength: side * side }),
    );
}

export function powersUpTo(rank) {
  return fc.integer({ min: 1, max: rank }).map((power) => 2 ** power);
}

export const anyTile = fc.oneof(fc.integer({ min: -8, max: 8 }), powersUpTo(40), fc.constant(-(10 ** 12)));

export function playGame(choose, { side = 4, rules = 'original', seed = 'game', maxMoves = Infinity } = {}) {
  let grid = startGrid(side, RULE_SETS[rules], seededRandom(seed, 0));
  let score = 0;
  const moves = [];
  while (moves.length < maxMoves && legalKeys(grid).length > 0) {
    const key = choose(grid, moves.length);
    moves.push({ grid, key });
    const next = step(grid, key, RULE_SETS[rules], seededRandom(seed, moves.length));
    grid = next.grid;
    score += next.gained;
  }
  return { moves, grid, score };
}

/** Left leaves one cell, whose new tile ends the game; up and down merge three pairs. */
export const LEFT_IS_FATAL = [
  [1024, 512, 256, 128],
  [8, 16, 32, 64],
  [2, 8, 16, 32],
  [0, 8, 16, 32],
].flat();
