import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { printGrid, rotateAntiClock, twodToOned } from '../../src/engine/grid.js';
import { gameOver, KEYS, procNum, slide } from '../../src/engine/moves.js';
import { advance, replay, startPosition } from '../../src/engine/play.js';
import { seededRandom } from '../../src/engine/random.js';
import { RULE_NAMES, RULE_SETS } from '../../src/engine/rules.js';
import { spawn, startGrid } from '../../src/engine/spawn.js';

const gridsOf = (tile, maxSide = 12) =>
  fc.integer({ min: 2, max: maxSide }).chain((n) => fc.array(tile, { minLength: n * n, maxLength: n * n }));
const grids = gridsOf(fc.constantFrom(0, 0, 2, 2, 4, 8, 3, 6, -5, -10, 1e10));
const crowdedGrids = gridsOf(fc.integer({ min: -3, max: 12 }), 4);
const keys = fc.constantFrom(...KEYS);
const sum = (grid) => grid.reduce((total, tile) => total + tile, 0);

/** Lists each line's cells from the wall outwards, so it shares no rotation with the engine. */
function oracle(grid, key) {
  const n = Math.sqrt(grid.length);
  const cellAt = {
    a: (line, depth) => line * n + depth,
    d: (line, depth) => line * n + n - 1 - depth,
    w: (line, depth) => depth * n + line,
    s: (line, depth) => (n - 1 - depth) * n + line,
  }[key];
  const after = grid.map(() => 0);
  let gained = 0;
  for (let line = 0; line < n; line++) {
    const tiles = Array.from({ length: n }, (_, depth) => grid[cellAt(line, depth)]).filter(Boolean);
    for (let depth = 0; tiles.length > 0; depth++) {
      let tile = tiles.shift();
      if (tiles[0] === tile) {
        tile += tiles.shift();
        gained += tile;
      }
      after[cellAt(line, depth)] = tile;
    }
  }
  return { grid: after, gained, changed: after.some((tile, cell) => tile !== grid[cell]) };
}

describe('the five functions', () => {
  it('index, rotate and print as the exercise does', () => {
    const grid = Array.from({ length: 16 }, (_, cell) => cell + 1);
    rotateAntiClock(grid);
    expect(grid).toEqual([4, 8, 12, 16, 3, 7, 11, 15, 2, 6, 10, 14, 1, 5, 9, 13]);
    expect(twodToOned(2, 3, 5)).toBe(13);
    expect(printGrid([0, 2, -4, 16])).toBe('0\t2\t\n-4\t16\t\n');
  });

  it('name the cause when given no grid or no range', () => {
    expect(() => gameOver([2, 4, 8])).toThrow('not 3');
    expect(() => procNum([2, 2], 0, 3)).toThrow('[0, 3)');
  });
});

describe('a move', () => {
  it.each([
    ['a', [2, 2, 2, 2], [4, 4, 0, 0], 8],
    ['a', [8, 8, 16, 0], [16, 16, 0, 0], 16],
    ['d', [0, 4, 4, 4], [0, 0, 4, 8], 8],
    ['a', [4, 4, 0, 0], [8, 0, 0, 0], 8],
    ['a', [1024, 1024, 0, 0], [2048, 0, 0, 0], 2048],
    ['a', [3, 3, -5, -5], [6, -10, 0, 0], -4],
  ])('%s on %j gives %j and scores %i', (key, row, after, gained) => {
    const rest = Array.from({ length: 12 }, () => 0);
    expect(slide([...row, ...rest], key)).toEqual({ grid: [...after, ...rest], changed: true, gained });
  });

  it('agrees with a naive oracle for sides 2 to 12', () => {
    const agrees = (grid, key) => {
      expect(slide(Object.freeze(grid), key)).toEqual(oracle(grid, key));
    };
    fc.assert(fc.property(fc.oneof(grids, crowdedGrids), keys, agrees), { numRuns: 1000 });
  });

  it('adds exactly one spawn to the sum, or changes nothing', () => {
    const property = fc.property(
      fc.oneof(grids, crowdedGrids),
      keys,
      fc.constantFrom(...RULE_NAMES),
      fc.string(),
      (grid, key, rules, seed) => {
        const next = advance({ rules, seed }, startPosition(grid), key);
        const slid = oracle(grid, key);
        if (next === null) return !slid.changed;
        const added = sum(next.grid) - sum(grid);
        const wanted = slid.grid.with(next.spawned, added);
        return (
          slid.grid[next.spawned] === 0 &&
          RULE_SETS[rules].spawns.includes(added) &&
          `${wanted}` === next.grid.join()
        );
      },
    );
    fc.assert(property, { numRuns: 1000 });
  });

  it('is possible just when the game is not over', () => {
    const property = fc.property(
      fc.oneof(grids, crowdedGrids),
      (grid) => gameOver(Object.freeze(grid)) === KEYS.every((key) => !oracle(grid, key).changed),
    );
    fc.assert(property, { numRuns: 3000, examples: [[[0, 0, 0, 0]], [[2, 4, 4, 2]]] });
  });
});

describe('spawns', () => {
  it.each([
    ['twos', 0],
    ['original', 1 / 10],
    ['quick', 1 / 6],
  ])('under %s fill each empty cell equally, with the right share of 4s', (rules, fours) => {
    const runs = 30_000;
    const cells = [0, 0, 0, 0];
    let drawnFours = 0;
    for (let move = 0; move < runs; move++) {
      const grid = [0, 8, 0, 0];
      const cell = spawn(grid, RULE_SETS[rules], seededRandom('odds', move));
      cells[cell]++;
      drawnFours += grid[cell] === 4 ? 1 : 0;
    }
    expect(cells[1]).toBe(0);
    expect(Math.max(...cells) / runs).toBeLessThan(1 / 3 + 0.01);
    expect(Math.abs(drawnFours / runs - fours)).toBeLessThan(0.007);
  });

  it('start twos in the corner, and the others with two tiles', () => {
    expect(startGrid(2, RULE_SETS.twos, seededRandom('x', 0))).toEqual([0, 0, 0, 2]);
    expect(startGrid(5, RULE_SETS.quick, seededRandom('x', 0)).filter(Boolean)).toHaveLength(2);
  });

  it('follow the stream that stored games rely on', () => {
    const random = seededRandom('00ff', 7);
    expect(Array.from({ length: 10 }, () => random(1000))).toMatchInlineSnapshot(`
      [
        29,
        608,
        432,
        481,
        388,
        938,
        899,
        980,
        164,
        903,
      ]
    `);
  });

  it('refuse to replay a move that was not possible', () => {
    const positions = replay({ rules: 'twos', seed: 'x' }, startPosition([0, 0, 0, 2]), 'd');
    expect(() => [...positions]).toThrow('move 1 (d)');
  });
});
