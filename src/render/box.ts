import { type Grid, rowsOf, sideOf } from '../engine/grid.js';
import { longestTile } from './columns.js';

const CELL_WIDTH = 5;

/** The grid in a box, with empty cells blank. Every line ends in a newline. */
export function printBoxedGrid(grid: Grid): string {
  const width = Math.max(CELL_WIDTH, longestTile(grid) + 1);
  const border = `+${'-'.repeat(width * sideOf(grid))}+\n`;
  const cell = (tile: number): string => (tile === 0 ? '' : String(tile)).padEnd(width);
  const rows = rowsOf(grid).map((row) => `|${row.map(cell).join('')}|\n`);
  return border + rows.join('') + border;
}
