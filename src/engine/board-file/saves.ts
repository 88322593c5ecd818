import type { Line } from '../text-input.js';
import { lazyRow, type Row, wordsIn } from './cell.js';
import { BoardError, errorAt } from './problem.js';
import { isTitle } from './titles.js';

const ONE_NUMBER = /^\s*(\d+)\s*$/;
const TWO_NUMBERS = /^\s*(\d+)\s+(\d+)\s*$/;
const CODE = /^\s*(?:0x|(?=[a-f]*\d|[a-f]{16}))([\da-f]{12,20})\s*$/i;
const CODE_SIDE = 4;
const LOCATION = /^\s*Location_(\d+)_(\d+)\s*=(.+)/;

/** The rows of a save that states its size beside a score, which would otherwise be read as tiles. */
export function sizedRows(lines: readonly Line[], maxSide: number): Row[] | null {
  const [first, second] = lines;
  const [, side] = ONE_NUMBER.exec(first?.text ?? '') ?? [];
  // A course's .board file: the side, the score, the rows.
  if (side !== undefined && ONE_NUMBER.test(second?.text ?? '')) {
    return rowsOfSize(lines.slice(2), Number(side), Number(side), maxSide);
  }
  // gnome-2048: the numbers of rows and columns, the rows, the score.
  const [, height, width] = TWO_NUMBERS.exec(first?.text ?? '') ?? [];
  const rows = ONE_NUMBER.test(lines.at(-1)?.text ?? '')
    ? rowsOfSize(lines.slice(1, -1), Number(height), Number(width), maxSide)
    : null;
  if (rows !== null && Number(height) !== Number(width)) {
    throw new BoardError({ kind: 'oblong-save', rows: Number(height), columns: Number(width) });
  }
  return rows;
}

function rowsOfSize(lines: readonly Line[], height: number, width: number, maxSide: number): Row[] | null {
  const fits = ({ text }: Line): boolean =>
    wordsIn(text, Math.min(width, maxSide) + 1).length === Math.min(width, maxSide + 1);
  if (lines.length !== height || height < 2 || width < 2 || !lines.every(fits)) {
    return null;
  }
  if (Math.max(height, width) > maxSide) {
    throw new BoardError({ kind: 'too-many-cells', maxSide });
  }
  return lines.map((line) => lazyRow(line, (text) => wordsIn(text, width)));
}

/** The rows of a position code below any titles: sixteen hexadecimal digits, each a power of two. */
export function positionCodeRows(lines: readonly Line[]): Row[] | null {
  const [code, next] = lines.slice(lines.findIndex(({ text }) => CODE.test(text) || !isTitle(text)));
  const digits = CODE.exec(code?.text ?? '')?.[1];
  if (code === undefined || digits === undefined) {
    return null;
  }
  // A long number with more below it is the first tile of a list.
  if (next !== undefined) {
    if (digits.length === CODE_SIDE ** 2 && CODE.test(next.text)) {
      throw errorAt('several-boards', next);
    }
    return null;
  }
  if (digits.length !== CODE_SIDE ** 2) {
    throw errorAt('code-length', code);
  }
  const tiles = Array.from(digits, (digit) =>
    digit === '0' ? '0' : String(2 ** Number.parseInt(digit, 16)),
  );
  return Array.from({ length: CODE_SIDE }, (_, row) => ({
    ...code,
    fields: tiles.slice(row * CODE_SIDE, (row + 1) * CODE_SIDE),
  }));
}

/** The cells of a 2048FX save, which has a line `Location_<column>_<row>=<tile>` for each, in any order. */
export function locatedCells(lines: readonly Line[]): Line[] | null {
  const located = lines.filter(({ text }) => LOCATION.test(text));
  if (located.length === 0) {
    return null;
  }
  const side = Math.sqrt(located.length);
  if (!Number.isInteger(side)) {
    throw new BoardError({ kind: 'broken-save' });
  }
  const cells = new Map(
    located.map((line) => {
      const [, column, row, tile = ''] = LOCATION.exec(line.text) ?? [];
      return [`${column} ${row}`, { line: line.line, text: tile }];
    }),
  );
  return located.map((_, index) => {
    const cell = cells.get(`${index % side} ${Math.floor(index / side)}`);
    if (cell === undefined) {
      throw new BoardError({ kind: 'broken-save' });
    }
    return cell;
  });
}
