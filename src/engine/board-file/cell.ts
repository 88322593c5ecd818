import type { Line } from '../text-input.js';
import { MAX_TILE_SUM } from './limits.js';
import { refusalAt } from './problem.js';

const EMPTY_MARKS: readonly string[] = ['-', '.', '_'];
const WHOLE = /^[-−+]?\d+(?:\.0+)?$/;
const FRACTION = /^[-−+]?\d*[.,/]\d+$/;
const THOUSANDS = /^[-−+]?[1-9]\d{0,2}(?:[.,'’_\s]\d{3}){1,6}(?:[.,]\d+)?$/;
const QUOTED = /^["'“”„‘’]([^"“”]*)["'“”‘’]$/;

/** True for `1,024`, `1.000` and the like. */
export function hasThousands(text: string): boolean {
  return THOUSANDS.test(text);
}

export function isNumeric(text: string): boolean {
  return WHOLE.test(text) || FRACTION.test(text) || hasThousands(text);
}

/** The text without the spaces and the one pair of quotes round it. */
export function unquote(text: string): string {
  const trimmed = text.trim();
  return QUOTED.exec(trimmed)?.[1]?.trim() ?? trimmed;
}

/** The tile that a piece of text stands for; 0 if it is blank or a mark for an empty cell. */
export function readCell(cell: Line): number {
  const text = unquote(cell.text);
  if (text === '' || EMPTY_MARKS.includes(text)) {
    return 0;
  }
  if (hasThousands(text)) {
    throw refusalAt('separator-in-number', cell);
  }
  if (!WHOLE.test(text)) {
    throw refusalAt(FRACTION.test(text) ? 'fraction' : 'not-a-number', cell);
  }
  const tile = Number(text.replace('−', '-'));
  if (Math.abs(tile) > MAX_TILE_SUM) {
    throw refusalAt('tile-too-large', cell);
  }
  // "-0" is an empty cell like any other.
  return tile === 0 ? 0 : tile;
}

/** A line cut into the texts of its cells. */
export interface Row extends Line {
  readonly fields: readonly string[];
}

export function cellsOf(rows: readonly Row[]): Line[] {
  return rows.flatMap(({ line, fields }) => fields.map((text) => ({ line, text })));
}

/** Refuses the first row that does not have as many cells as there are rows. */
export function requireSquare(rows: readonly Row[]): void {
  const odd = rows.find((row) => row.fields.length !== rows.length);
  if (odd !== undefined) {
    throw refusalAt('uneven-row', odd);
  }
}

export function isBlank(text: string): boolean {
  return text.trim() === '';
}
