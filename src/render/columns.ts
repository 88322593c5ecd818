import type { Grid } from '../engine/grid.js';

/** The number of characters in the longest tile, its sign included. */
export function longestTile(grid: Grid): number {
  return grid.reduce((longest, tile) => Math.max(longest, String(tile).length), 1);
}
