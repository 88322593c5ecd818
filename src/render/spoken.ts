import { type Grid, rowsOf } from '../engine/grid.js';

/** The rows in words, for screen readers and alt text. Every line ends in a newline. */
export function spokenBoard(grid: Grid): string {
  return rowsOf(grid)
    .map((row, index) => `Row ${index + 1}: ${spokenRow(row)}.\n`)
    .join('');
}

function spokenRow(row: Grid): string {
  return row.every((tile) => tile === 0) ? 'all empty' : row.map(spokenTile).join(', ');
}

/** Screen readers often skip a hyphen, so the sign is a word. */
function spokenTile(tile: number): string {
  return tile === 0 ? 'empty' : String(tile).replace('-', 'minus ');
}
