import * as boxed from '../engine/boxed.js';
import * as grids from '../engine/grid.js';
import * as moves from '../engine/moves.js';
import * as box from '../render/box.js';

// The engine's grids are flat, but the boxed exercise keeps a list of rows. The library takes either.

/** A flat grid, or a list of n rows of n. */
export type AnyGrid = grids.Grid | readonly grids.Grid[];
export type MutableGrid = number[] | number[][];

function isFlat(grid: AnyGrid): grid is grids.Grid {
  return grid.every((cell) => typeof cell !== 'object');
}

/** Throws a TypeError for rows that are not n lists of n numbers. */
export function flatten(grid: AnyGrid): grids.Grid {
  if (isFlat(grid)) return grid;
  if (!grid.every((row) => Array.isArray(row) && row.length === grid.length && isFlat(row))) {
    throw new TypeError('a grid is a flat list of numbers, or n rows of n numbers');
  }
  return grid.flat();
}

function inPlace(grid: MutableGrid, change: (flat: number[]) => void): void {
  if (isFlat(grid)) {
    change(grid);
    return;
  }
  const flat = [...flatten(grid)];
  // `Array(4).fill(row)` makes four rows that are one array, which cannot hold four results.
  if (new Set(grid).size < grid.length) throw new TypeError('the rows of a grid must be separate arrays');
  change(flat);
  for (const [index, row] of grids.rowsOf(flat).entries()) grid[index]?.splice(0, row.length, ...row);
}

/** Slides and merges `v[bi..ei)` towards `bi`, in place. True if anything changed. `v` is a row or a flat grid. */
export function procNum(v: number[], bi: number, ei: number): boolean {
  if (!isFlat(v.slice(bi, ei)))
    throw new TypeError('procNum takes one row or a flat grid, not a list of rows');
  return moves.procNum(v, bi, ei);
}

/** Turns the grid a quarter anticlockwise, in place. */
export function rotateAntiClock(v: MutableGrid): void {
  inPlace(v, grids.rotateAntiClock);
}

/** True if no move is possible. */
export function gameOver(v: AnyGrid): boolean {
  return moves.gameOver(flatten(v));
}

/** The grid as text: a line a row, and a tab after every cell. */
export function printGrid(v: AnyGrid): string {
  return grids.printGrid(flatten(v));
}

/** The grid in a box, with empty cells blank. */
export function printBoxedGrid(grid: AnyGrid): string {
  return box.printBoxedGrid(flatten(grid));
}

/** True if the grid has no empty cell and no equal neighbours. */
export function checkLost(grid: AnyGrid): boolean {
  return boxed.checkLost(flatten(grid));
}

/** True if a tile is 32 or more. */
export function checkWon(grid: AnyGrid): boolean {
  return boxed.checkWon(flatten(grid));
}

/** A copy of the same shape, which shares no row with the original. */
export function copyGrid(grid: grids.Grid): number[];
export function copyGrid(grid: readonly grids.Grid[]): number[][];
export function copyGrid(grid: AnyGrid): MutableGrid {
  return isFlat(grid) ? boxed.copyGrid(grid) : grids.rowsOf(flatten(grid));
}

/** True if the grids have the same tiles in the same cells, whether or not both are flat. */
export function gridEqual(a: AnyGrid, b: AnyGrid): boolean {
  return boxed.gridEqual(flatten(a), flatten(b));
}

/** Slides and merges upwards, in place. It adds no tile. */
export function pushUp(grid: MutableGrid): void {
  inPlace(grid, boxed.pushUp);
}

/** Slides and merges downwards, in place. It adds no tile. */
export function pushDown(grid: MutableGrid): void {
  inPlace(grid, boxed.pushDown);
}

/** Slides and merges to the left, in place. It adds no tile. */
export function pushLeft(grid: MutableGrid): void {
  inPlace(grid, boxed.pushLeft);
}

/** Slides and merges to the right, in place. It adds no tile. */
export function pushRight(grid: MutableGrid): void {
  inPlace(grid, boxed.pushRight);
}
