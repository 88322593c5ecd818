import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { emptyGrid } from '../../../src/engine/grid.js';
import { boardPng, geometryOf } from '../../../src/render/pictures/board.js';
import { textWidth } from '../../../src/render/pictures/canvas.js';
import { isLegible, tileLines } from '../../../src/render/pictures/layout.js';
import { THEME, tileColours } from '../../../src/render/pictures/palette.js';
import { decode, painted } from '../../support/pixels.js';

async function draw(grid: number[], spawned: number | null = null) {
  const pixels = await decode(boardPng({ grid, spawned }));
  const side = Math.sqrt(grid.length);
  const { tile, gap, margin } = geometryOf(side, Math.min(960, 320 + side * 48));
  /** The colour at a point in a cell, given in shares of its width. */
  const inCell = (cell: number, x: number, y: number) =>
    pixels.at(
      margin + (cell % side) * (tile + gap) + x * tile,
      margin + Math.floor(cell / side) * (tile + gap) + y * tile,
    );
  return { pixels, inCell };
}

const steps = (count: number, from: number, to: number) =>
  Array.from({ length: count }, (_, index) => from + ((to - from) * index) / (count - 1));

function contrast(one: string, other: string) {
  const luminance = (colour: string) => {
    const [r, g, b] = painted(colour).rgb.map((byte) =>
      byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  return Math.max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

describe('the board picture', () => {
  test('for a result card is twice as wide, with the best tile beside the board', async () => {
    const { width, height, at } = await decode(
      boardPng({ grid: [2, 4, 512, 8], spawned: null, finalScore: '4,096' }),
    );
    expect([width, at(1.5 * height, 0.5 * height)]).toEqual([2 * height, painted(tileColours(512).fill).hex]);
  });

  test('is lettered in the font that ships with the package, not in one of the system’s', () => {
    GlobalFonts.registerFromPath(
      'node_modules/@fontsource/inter/files/inter-latin-700-normal.woff2',
      'Shipped',
    );
    const pen = createCanvas(1, 1).getContext('2d');
    const widthIn = (family) => Object.assign(pen, { font: `100px ${family}` }).measureText('131072').width;
    expect(textWidth(pen, '131072', 100)).toBe(widthIn('Shipped'));
    expect(textWidth(pen, '131072', 100)).not.toBe(widthIn('Absent'));
  });

  test.each([2, 3, 4, 8, 16])('has each cell of a board of side %i in its place', async (side) => {
    const grid = emptyGrid(side).map((_, cell) => (cell % 3 === 1 ? 0 : 2 ** (1 + (cell % 7))));
    const { inCell } = await draw(grid);
    expect(grid.map((_, cell) => inCell(cell, 0.5, 0.1))).toEqual(
      grid.map((tile) => (tile === 0 ? THEME.empty : tileColours(tile).fill)),
    );
  });

  test('rings the new tile and no other', async () => {
    const { inCell } = await draw([2, 2, 2, 2], 1);
    expect([0, 1, 2, 3].filter((cell) => inCell(cell, 0.5, 0.02) === THEME.accent)).toEqual([1]);
  });

  test.each([2, 131072, 1048576, -2048, 1234567890, -99999999999999])(
    'writes %i within its tile',
    async (tile) => {
      const { inCell } = await draw(emptyGrid(4).with(5, tile));
      const { fill, ink } = tileColours(tile);
      const inner = steps(60, 0.15, 0.85);
      expect(inner.flatMap((x) => inner.map((y) => inCell(5, x, y)))).toContain(ink);
      const edge = inner.flatMap((at) =>
        [0.04, 0.96].flatMap((rim) => [inCell(5, at, rim), inCell(5, rim, at)]),
      );
      expect(new Set(edge)).toEqual(new Set([painted(fill).hex]));
    },
  );

  test('lets the theme show round its corners', async () => {
    const { pixels } = await draw([2, 0, 0, 0]);
    expect(pixels.rgba(0, 0)[3]).toBe(0);
  });
});

describe('tile colours', () => {
  const family = (base: number, count: number) => Array.from({ length: count }, (_, n) => base * 2 ** n);
  const tiles = [...family(2, 24), 1, ...[3, 5, 7, 9, -1, -3, -5].flatMap((base) => family(base, 8))];

  test('differ from tile to tile', () => {
    expect(new Set(tiles.map((tile) => painted(tileColours(tile).fill).hex)).size).toBe(tiles.length);
  });

  test('keep the contrast that WCAG asks of large text', () => {
    const all = [...tiles, ...steps(1001, -500, 500).filter((tile) => tile !== 0)];
    expect(all.filter((tile) => contrast(tileColours(tile).fill, tileColours(tile).ink) < 3)).toEqual([]);
  });
});

test.each([
  [2048, ['2048']],
  [-5, ['−5']],
  [1048576, ['1048576']],
  [1234567890, ['12345', '67890']],
  [123456789, ['1234', '56789']],
  [-99999999999999, ['−9999', '99999', '99999']],
])('%i is written as %j', (tile, lines) => {
  expect(tileLines(tile)).toEqual(lines);
});

test.each([
  [4, 99999999999999, true],
  [16, 65536, true],
  [16, 131072, false],
  [17, 2, false],
])('side %i with a tile of %i: legible is %s', (side, tile, legible) => {
  expect(isLegible(emptyGrid(side).with(0, tile))).toBe(legible);
});
