import { type Grid, printGrid, sideOf } from '../engine/grid.js';
import { longestTile } from './columns.js';

const TAB_STOP = 8;
const PHONE_COLUMNS = 28;
/** The text that fills the place of a board's picture on a screen 375 pixels wide. A line this long wraps there. */
const PICTURE = { lines: 16, columns: 34 };

/** `printGrid`'s text with the tabs expanded and line ends trimmed, since Discord's apps show tabs differently. */
export function plainBoard(grid: Grid): string {
  const stop = tabStop(sideOf(grid), longestTile(grid));
  return printGrid(grid)
    .replaceAll('\t\n', '\n')
    .replace(/(\S+)\t/g, (_, tile: string) => tile.padEnd(stop));
}

/** `plainBoard` with its rows spread out, so that the buttons below stay put when a picture takes its place. */
export function tallBoard(grid: Grid): string {
  const rows = plainBoard(grid).trimEnd().split('\n');
  const lineOf = (row: number): number => Math.round((row * (PICTURE.lines - 1)) / (rows.length - 1));
  const breaksAfter = (text: string, row: number): number =>
    row === rows.length - 1 ? 1 : lineOf(row + 1) - lineOf(row) - Math.floor(text.length / PICTURE.columns);
  return rows.map((text, row) => text + '\n'.repeat(Math.max(1, breaksAfter(text, row)))).join('');
}

/** Whether a grid's text has a line too long for a phone. A board that is surely narrow or wide is not drawn. */
export function wrapsOnPhone(grid: Grid, draw: () => string): boolean {
  const side = sideOf(grid);
  if (side <= 4 && longestTile(grid) <= 5) return false;
  return (
    side * 2 > PHONE_COLUMNS + 1 ||
    draw()
      .split('\n')
      .some((line) => line.length > PHONE_COLUMNS)
  );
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
