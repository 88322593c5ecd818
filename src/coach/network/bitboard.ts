import { procNum } from '../../engine/moves.js';

// A 4×4 board is two 32-bit words, `top` and `bottom`, of two rows each. A cell is four bits, lowest
// first, and holds a rank: 0 for empty, else the tile's base-2 logarithm.

export const MAX_RANK = 15;
const ROW_COUNT = 1 << 16;

const LEFT = new Uint16Array(ROW_COUNT);
const RIGHT = new Uint16Array(ROW_COUNT);
/** The points for sliding a row, which are the same either way. */
const GAIN = new Int32Array(ROW_COUNT);

const tiles = [0, 0, 0, 0];
for (let row = 0; row < ROW_COUNT; row++) {
  let slid = 0;
  let gain = 0;
  for (let col = 0; col < 4; col++) {
    const rank = (row >>> (4 * col)) & 15;
    tiles[col] = rank === 0 ? 0 : 1 << rank;
    gain -= rank << rank;
  }
  procNum(tiles, 0, 4);
  for (let col = 0; col < 4; col++) {
    const rank = rankOf(tiles[col] ?? 0);
    slid |= Math.min(rank, MAX_RANK) << (4 * col);
    // A merge raises the sum of rank × tile by exactly the new tile.
    gain += rank << rank;
  }
  LEFT[row] = slid;
  RIGHT[mirror(row)] = mirror(slid);
  GAIN[row] = gain;
}

/** Exact for powers of two, which `Math.log2` does not promise. */
export function rankOf(tile: number): number {
  return tile < 2 ** 32 ? Math.max(0, 31 - Math.clz32(tile)) : 32 + rankOf(tile / 2 ** 32);
}

/** Reverses both rows of a word. */
export function mirror(rows: number): number {
  const pairs = ((rows & 0x0f0f0f0f) << 4) | ((rows >>> 4) & 0x0f0f0f0f);
  return ((pairs & 0x00ff00ff) << 8) | ((pairs >>> 8) & 0x00ff00ff);
}

function transposeSquares(rows: number): number {
  const swapped = (rows ^ (rows >>> 12)) & 0x0000f0f0;
  return rows ^ swapped ^ (swapped << 12);
}

export function transposedTop(top: number, bottom: number): number {
  return transposeSquares((top & 0x00ff00ff) | ((bottom & 0x00ff00ff) << 8));
}

export function transposedBottom(top: number, bottom: number): number {
  return transposeSquares(((top >>> 8) & 0x00ff00ff) | (bottom & ~0x00ff00ff));
}

function slideLeft(rows: number): number {
  return (LEFT[rows & 0xffff] ?? 0) | ((LEFT[rows >>> 16] ?? 0) << 16);
}

function slideRight(rows: number): number {
  return (RIGHT[rows & 0xffff] ?? 0) | ((RIGHT[rows >>> 16] ?? 0) << 16);
}

function gainOf(rows: number): number {
  return (GAIN[rows & 0xffff] ?? 0) + (GAIN[rows >>> 16] ?? 0);
}

/** The numbers that `slideAll` writes for a key: top, bottom and points gained. */
export const SLIDE_SIZE = 3;
export const SLIDES_SIZE = 4 * SLIDE_SIZE;

/** Writes the board after each key, in the order of `KEYS`. A blocked key gives the same board. */
export function slideAll(top: number, bottom: number, out: Int32Array, at: number): void {
  const west = transposedTop(top, bottom);
  const east = transposedBottom(top, bottom);
  const across = gainOf(top) + gainOf(bottom);
  const along = gainOf(west) + gainOf(east);
  const westDown = slideRight(west);
  const eastDown = slideRight(east);
  const westUp = slideLeft(west);
  const eastUp = slideLeft(east);
  out[at] = slideLeft(top);
  out[at + 1] = slideLeft(bottom);
  out[at + 2] = across;
  out[at + 3] = transposedTop(westDown, eastDown);
  out[at + 4] = transposedBottom(westDown, eastDown);
  out[at + 5] = along;
  out[at + 6] = slideRight(top);
  out[at + 7] = slideRight(bottom);
  out[at + 8] = across;
  out[at + 9] = transposedTop(westUp, eastUp);
  out[at + 10] = transposedBottom(westUp, eastUp);
  out[at + 11] = along;
}

/** A word with the lowest bit of each empty cell set. */
export function emptyCells(rows: number): number {
  const halves = rows | (rows >>> 2);
  return ~(halves | (halves >>> 1)) & 0x11111111;
}

/** How many cells an `emptyCells` word marks. */
export function countCells(cells: number): number {
  return Math.imul(cells, 0x11111111) >>> 28;
}

/** The bit of one of the cells that `emptyCells` marked, counting from 0. */
export function nthCell(cells: number, nth: number): number {
  let rest = cells;
  for (let passed = 0; passed < nth; passed++) rest &= rest - 1;
  return rest & -rest;
}

export function has32768(top: number, bottom: number): boolean {
  return (emptyCells(~top) | emptyCells(~bottom)) !== 0;
}
