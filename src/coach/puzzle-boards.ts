import { emptyGrid, type Grid, rotateAntiClock } from '../engine/grid.js';
import type { Random } from '../engine/random.js';

const TILES = 13;
/** The cells in the order that a tidy player fills them, from a corner. */
const SNAKE = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];
/** Tiles that are not needed for the target, and only get in the way. */
const CLUTTER = [2, 2, 4, 4, 8, 16];

/**
 * A crowded 4×4 board that already holds all the parts of the target: a half, a quarter and so on. They are laid
 * out tidily, and then `swaps` pairs of cells change places. The largest tile stays in its corner.
 */
export function tangledBoard(target: number, swaps: number, random: Random): Grid {
  const tiles = [target];
  for (let parts = 6 + random(3); parts > 1 && (tiles.at(-1) ?? 0) > 4; parts--) {
    halve(tiles, tiles.length - 1);
  }
  for (let splits = random(3); splits > 0; splits--) halve(tiles, 2 + random(tiles.length - 2));
  while (tiles.length < TILES) tiles.push(CLUTTER[random(CLUTTER.length)] ?? 2);
  tiles.sort((a, b) => b - a);
  const cells = [...SNAKE];
  for (let swap = 0; swap < swaps; swap++) {
    const [one, other] = [1 + random(cells.length - 1), 1 + random(cells.length - 1)];
    [cells[one], cells[other]] = [cells[other] ?? 0, cells[one] ?? 0];
  }
  const grid = emptyGrid(4);
  for (const [order, tile] of tiles.entries()) grid[cells[order] ?? 0] = tile;
  for (let turns = random(4); turns > 0; turns--) rotateAntiClock(grid);
  return grid;
}

function halve(tiles: number[], index: number): void {
  const half = (tiles[index] ?? 0) / 2;
  if (half >= 2) tiles.splice(index, 1, half, half);
}
