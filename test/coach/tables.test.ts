import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { slideInto } from '../../src/coach/general/board.js';
import {
  countCells,
  emptyCells,
  SLIDE_SIZE,
  SLIDES_SIZE,
  slideAll,
} from '../../src/coach/network/bitboard.js';
import { asEndgame, downgrade, needsWeights } from '../../src/coach/network/downgrade.js';
import { FEATURE_COUNT, findFeatures } from '../../src/coach/network/tuples.js';
import { rotateAntiClock, rowsOf, sideOf } from '../../src/engine/grid.js';
import { KEYS, slide } from '../../src/engine/moves.js';
import { anyTile, gridsOf, powersUpTo } from './support.js';

function pack(grid) {
  const word = (tiles) => tiles.reduce((sum, tile, cell) => sum | (Math.log2(tile || 1) << (4 * cell)), 0);
  return [word(grid.slice(0, 8)), word(grid.slice(8))];
}

function unpack(...words) {
  const ranks = words.flatMap((word) => Array.from({ length: 8 }, (_, cell) => (word >>> (4 * cell)) & 15));
  return ranks.map((rank) => (rank === 0 ? 0 : 2 ** rank));
}

function tableSlides(top, bottom) {
  const out = new Int32Array(SLIDES_SIZE);
  slideAll(top, bottom, out, 0);
  return KEYS.map((_, move) => {
    const [nextTop, nextBottom, gained] = out.subarray(move * SLIDE_SIZE);
    return { grid: unpack(nextTop, nextBottom), changed: nextTop !== top || nextBottom !== bottom, gained };
  });
}

function wordsOf(grid) {
  const { top, bottom } = downgrade(grid);
  return [top, bottom];
}

describe('the row tables', () => {
  test('agree with the engine', () => {
    fc.assert(
      fc.property(gridsOf(powersUpTo(14), 4, 4), (grid) => {
        expect(tableSlides(...pack(grid))).toEqual(KEYS.map((key) => slide(grid, key)));
      }),
      { numRuns: 2000 },
    );
  });

  test('agree with the engine on downgraded boards with 32768 and 65536', () => {
    const tile = fc.oneof(powersUpTo(17), fc.constantFrom(32768, 65536));
    fc.assert(
      fc.property(gridsOf(tile, 4, 4), (grid) => {
        const words = wordsOf(grid);
        const seen = unpack(...words);
        const real = new Map(seen.map((small, cell) => [small, grid[cell]]));
        expect(seen.map((small) => real.get(small))).toEqual(grid);
        for (const [move, after] of tableSlides(...words).entries()) {
          const expected = slide(grid, KEYS[move]);
          expect(after).toEqual(slide(seen, KEYS[move]));
          expect(after.changed).toBe(expected.changed);
          for (const [cell, small] of after.grid.entries()) {
            // Each tile either slid here or was merged from two of half its size.
            expect(small === 0 ? [0] : [real.get(small), 2 * real.get(small / 2)]).toContain(
              expected.grid[cell],
            );
          }
        }
      }),
      { numRuns: 400 },
    );
  });

  test('count empty cells', () => {
    fc.assert(
      fc.property(gridsOf(powersUpTo(15), 4, 4), (grid) => {
        const [top, bottom] = pack(grid).map((word) => countCells(emptyCells(word)));
        expect(top + bottom).toBe(grid.filter((tile) => tile === 0).length);
      }),
    );
  });
});

test('the general slide agrees with the engine on any side and any integers', () => {
  fc.assert(
    fc.property(gridsOf(anyTile, 2, 7), (grid) => {
      for (const [move, key] of KEYS.entries()) {
        const to = new Float64Array(grid.length).fill(99);
        const changed = slideInto(new Float64Array(grid), to, sideOf(grid), move);
        expect(slide(grid, key)).toMatchObject({ grid: [...to], changed });
      }
    }),
    { numRuns: 1000 },
  );
});

test('a board has the same features when turned or mirrored', () => {
  const featuresOf = (grid) => {
    const features = new Int32Array(FEATURE_COUNT);
    findFeatures(...pack(grid), features);
    return features.sort();
  };
  fc.assert(
    fc.property(gridsOf(powersUpTo(15), 4, 4), (grid) => {
      const turned = grid.slice();
      rotateAntiClock(turned);
      expect(featuresOf(turned)).toEqual(featuresOf(grid));
      expect(featuresOf(rowsOf(grid).reverse().flat())).toEqual(featuresOf(grid));
    }),
  );
});

describe('downgrading', () => {
  const board = (...tiles) => [...tiles, ...Array(16 - tiles.length).fill(0)];

  test('leaves an early board alone', () => {
    const grid = board(2048, 512, 8, 2);
    expect(unpack(...wordsOf(grid))).toEqual(grid);
  });

  test('closes the highest gaps of a late board', () => {
    expect(unpack(...wordsOf(board(65536, 32768, 512, 256, 2)))).toEqual(board(8192, 4096, 512, 256, 2));
  });

  test.each([
    [[16384, 8192, 4096, 2048, 512, 256], false],
    [[16384, 8192, 4096, 2048, 512, 256, 256], true],
    [[16384, 8192, 4096, 4096, 2], true],
    [[32768, 8192, 4096, 2048, 1024, 2], true],
    [[32768, 64, 2], false],
    [[16384, 16384, 16384, 2], false],
  ])('%j is an endgame: %s', (tiles, isEndgame) => {
    expect(asEndgame(board(...tiles)) !== null).toBe(isEndgame);
  });

  test('gives up when four bits cannot hold the tiles', () => {
    expect(downgrade(Array.from({ length: 16 }, (_, cell) => 2 ** (cell + 1)))).toBeNull();
  });

  test.each([
    [board(2, 2 ** 45), true],
    [board(2, 1), false],
    [board(2, 6), false],
    [board(2, -4), false],
    [board(2, 2 ** 45 + 1), false],
    [[2, 0, 0, 0, 0, 0, 0, 0, 0], false],
  ])('%j needs the weights: %s', (grid, needed) => {
    expect(needsWeights(grid)).toBe(needed);
  });
});
