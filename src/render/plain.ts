import { type Grid, printGrid, sideOf } from '../engine/grid.js';
import { longestTile } from './columns.js';

const TAB_STOP = 8;
const PHONE_COLUMNS = 28;

/** `printGrid`'s text with the tabs expanded and line ends trimmed, since Discord's apps show tabs differently. */
export function plainBoard(grid: Grid): string {
  const stop = tabStop(sideOf(grid), longestTile(grid));
  return printGrid(grid)
    .replaceAll('\t\n', '\n')
    .replace(/(\S+)\t/g, (_, tile: string) => tile.padEnd(stop));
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
