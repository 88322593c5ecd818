import { type Grid, rowsOf, sideOf } from '../engine/grid.js';
import { longestTile } from './columns.js';

const TAB_STOP = 8;
const PHONE_COLUMNS = 28;

/** The print format for a code block, its tabs expanded. Every line ends in a newline. */
export function plainBoard(grid: Grid): string {
  const stop = tabStop(sideOf(grid), longestTile(grid));
  return rowsOf(grid)
    .map((row) => row.map((tile) => String(tile).padEnd(stop)).join(''))
    .map((line) => `${line.trimEnd()}\n`)
    .join('');
}

/** The side alone sets the stop until a tile outgrows it, so that a board keeps its width between moves. */
function tabStop(side: number, longest: number): number {
  if (side === 4 && longest <= 4) {
    return TAB_STOP;
  }
  // The last cell of a line needs no space after it.
  const fitting = Math.min(TAB_STOP, Math.floor((PHONE_COLUMNS + 1) / side));
  return Math.max(fitting, longest + 1);
}
