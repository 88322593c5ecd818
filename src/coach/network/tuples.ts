import { mirror, transposedBottom, transposedTop } from './bitboard.js';

// The network is four tables. Each is indexed by the ranks of six cells, and read in all eight
// orientations of the board. The sixth cell (○) is the index's highest digit, so masking it off
// gives the 5-tuple network that training starts from.
//
//   ● ● ● ●    · · · ·    ● ● ● ·    · · · ·
//   ● ○ · ·    ● ● ● ●    ● ● ○ ·    ● ● ● ·
//   · · · ·    ● ○ · ·    · · · ·    ● ● ○ ·

const TABLE_COUNT = 4;
export const TABLE_SIZE = 1 << 24;
export const WEIGHT_COUNT = TABLE_COUNT * TABLE_SIZE;
/** The part of a table that five cells reach. */
export const FIVE_CELL_SIZE = 1 << 20;
/** How many weights add up to a board's value. */
export const FEATURE_COUNT = 8 * TABLE_COUNT;

/** Writes the indices of the `FEATURE_COUNT` weights of a board. */
export function findFeatures(top: number, bottom: number, out: Int32Array): void {
  const west = transposedTop(top, bottom);
  const east = transposedBottom(top, bottom);
  upAndDown(top, bottom, out, 0);
  upAndDown(mirror(top), mirror(bottom), out, 8);
  upAndDown(west, east, out, 16);
  upAndDown(mirror(west), mirror(east), out, 24);
}

function upAndDown(top: number, bottom: number, out: Int32Array, at: number): void {
  const first = top & 0xffff;
  const second = top >>> 16;
  const third = bottom & 0xffff;
  const fourth = bottom >>> 16;
  out[at] = top & 0xffffff;
  out[at + 1] = 0x1000000 | second | ((third & 0xff) << 16);
  out[at + 2] = 0x2000000 | (first & 0xfff) | ((second & 0xfff) << 12);
  out[at + 3] = 0x3000000 | (second & 0xfff) | ((third & 0xfff) << 12);
  out[at + 4] = fourth | ((third & 0xff) << 16);
  out[at + 5] = 0x1000000 | third | ((second & 0xff) << 16);
  out[at + 6] = 0x2000000 | (fourth & 0xfff) | ((third & 0xfff) << 12);
  out[at + 7] = 0x3000000 | (third & 0xfff) | ((second & 0xfff) << 12);
}
