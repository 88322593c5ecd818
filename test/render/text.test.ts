import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { printGrid } from '../../src/engine/grid.js';
import { printBoxedGrid } from '../../src/render/box.js';
import { plainBoard } from '../../src/render/plain.js';
import { spokenBoard } from '../../src/render/spoken.js';
import { boardGrids } from '../support/grids.js';

const filled = (side, tile) => Array(side * side).fill(tile);
const startsIn = (line) => [...line.matchAll(/\S+/g)].map((match) => match.index);
const firstLine = (grid) => plainBoard(grid).split('\n')[0];

describe('plainBoard', () => {
  it("uses the terminal's tab stop on an ordinary 4×4 board", () => {
    expect(plainBoard([0, 0, 16, 4, 32, 0, 4, 8, 128, 2, 2, 2, 0, 0, 0, 2048])).toBe(
      '0       0       16      4\n32      0       4       8\n128     2       2       2\n0       0       0       2048\n',
    );
  });

  it("is printGrid's text, with spaces for its tabs", () => {
    fc.assert(
      fc.property(boardGrids, (grid) => {
        expect(plainBoard(grid).replace(/ +|(?=\n)/g, '\t')).toBe(printGrid(grid));
      }),
    );
  });

  it('fits 28 columns whenever one space between the cells would', () => {
    for (let side = 2; side <= 14; side++) {
      for (let digits = 1; side * (digits + 1) - 1 <= 28; digits++) {
        expect(firstLine(filled(side, 10 ** (digits - 1))).length).toBeLessThanOrEqual(28);
      }
    }
  });

  it('keeps its columns until a tile outgrows them', () => {
    const columns = (tile) => startsIn(firstLine(filled(5, 2).with(24, tile)));
    expect([2, 64, 512, 8192].map(columns)).toEqual(Array(4).fill([0, 5, 10, 15, 20]));
    expect(columns(16384)).toEqual([0, 6, 12, 18, 24]);
  });

  it('lines its columns up on the left, apart, with nothing after them', () => {
    fc.assert(
      fc.property(boardGrids, (grid) => {
        const lines = plainBoard(grid).split('\n').slice(0, -1);
        expect(startsIn(lines[0])).toHaveLength(lines.length);
        expect(new Set(lines.map((line) => String(startsIn(line)))).size).toBe(1);
        expect(plainBoard(grid)).not.toMatch(/\t| \n/);
      }),
    );
  });
});

it('widens every column of a box for a tile of five characters', () => {
  expect(printBoxedGrid([16384, 2, 0, -5])).toBe(
    '+------------+\n|16384 2     |\n|      -5    |\n+------------+\n',
  );
});

it('speaks a board row by row', () => {
  const words = { row: (number, cells) => `Row ${number}: ${cells}.`, empty: 'empty', emptyRow: 'all empty' };
  expect(spokenBoard([0, 0, 0, 2, 0, -5, 4, 4, 1024], words)).toBe(
    'Row 1: all empty.\nRow 2: 2, empty, −5.\nRow 3: 4, 4, 1024.\n',
  );
});
