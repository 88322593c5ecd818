import { emptyGrid, type Grid } from './grid.js';
import { gameOver, type Key, slide } from './moves.js';
import { DEFAULT_SIDE, hasReachedGoal, RULE_SETS } from './rules.js';

/** An empty 4×4 grid. */
export function createGrid(): number[] {
  return emptyGrid(DEFAULT_SIDE);
}

/** True if the grid has no empty cell and no equal neighbours. */
export function checkLost(grid: Grid): boolean {
  return gameOver(grid) && !grid.includes(0);
}

/** True if a tile is 32 or more. */
export function checkWon(grid: Grid): boolean {
  return hasReachedGoal(grid, RULE_SETS.quick);
}

export function copyGrid(grid: Grid): number[] {
  return grid.slice();
}

export function gridEqual(a: Grid, b: Grid): boolean {
  return a.length === b.length && a.every((tile, cell) => tile === b[cell]);
}

/** Slides and merges upwards, in place. It adds no tile. */
export function pushUp(grid: number[]): void {
  push(grid, 'w');
}

/** Slides and merges downwards, in place. It adds no tile. */
export function pushDown(grid: number[]): void {
  push(grid, 's');
}

/** Slides and merges to the left, in place. It adds no tile. */
export function pushLeft(grid: number[]): void {
  push(grid, 'a');
}

/** Slides and merges to the right, in place. It adds no tile. */
export function pushRight(grid: number[]): void {
  push(grid, 'd');
}

function push(grid: number[], key: Key): void {
  for (const [cell, tile] of slide(grid, key).grid.entries()) {
    grid[cell] = tile;
  }
}
