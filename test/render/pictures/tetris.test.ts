import { describe, expect, test } from 'vitest';
import { TetrominoBoard } from '../../../src/engine/tetris/board.js';
import { tetrisLayout, tetrisPng } from '../../../src/render/pictures/tetris.js';
import { decode } from '../../support/pixels.js';

describe.each([
  [10, 10],
  [10, 20],
  [200, 200],
  [200, 8],
])('a %i×%i board is drawn whole', (width, height) => {
  const [right, top] = [width - 1, height - 1];
  const board = new TetrominoBoard(width, height);
  board.addTetromino('O', 0, 0, 0);
  board.addTetromino('I', right, 0, 0);
  board.addTetromino('L', right, top, 2);
  board.addTetromino('J', 0, top, 3);
  const cells = [
    [0, 0, '#ffff00'],
    [right, 0, '#00ffff'],
    [right, top, '#ffa500'],
    [0, top, '#0000ff'],
    [4, 4, '#ffffff'],
  ] as const;
  const colours = cells.map(([, , colour]) => colour);

  test('as a PNG', async () => {
    const pixels = await decode(tetrisPng(board));
    const { area, cell } = tetrisLayout(board);
    expect(
      cells.map(([x, y]) => pixels.at(area.x + (x + 0.5) * cell, area.y + (top - y + 0.5) * cell)),
    ).toEqual(colours);
  });

  test('as an SVG', async () => {
    // A fifth of its size shows the same, and spares 400 MB for the largest board.
    const svg = board
      .draw()
      .replace(/<svg width="(\d+)" height="(\d+)"/, (_, w, h) => `<svg width="${w / 5}" height="${h / 5}"`);
    const pixels = await decode(svg);
    const [columns, rows] = [Math.max(width, 10) + 1, Math.max(height, 10) + 1];
    const cell = Math.min(pixels.width / columns, pixels.height / rows);
    const left = (pixels.width - columns * cell) / 2 + cell;
    const bottom = (pixels.height + rows * cell) / 2;
    expect(cells.map(([x, y]) => pixels.at(left + (x + 0.5) * cell, bottom - (y + 0.5) * cell))).toEqual(
      colours,
    );
  });
});
