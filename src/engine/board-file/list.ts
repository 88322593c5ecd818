import type { Line } from '../text-input.js';
import { checkBrackets } from './brackets.js';
import { hasThousands, isBlank, isNumeric, unquote } from './cell.js';
import { Refusal, refusalAt } from './problem.js';

/** A quoted cell, or a run of anything but separators and brackets. */
const CELL = /(?:"[^"]{0,64}"|“[^”]{0,64}”)(?![^\s,;|[\]{}()])|[^\s,;|[\]{}()]+/g;
const RUN_WITH_COMMAS = /[^\s;|[\]{}()]+/g;
const EMPTY_FIELD = /(?:^|[,;[{(])\s*[,;][\s,;]*[^\s,;\]})]|\|\s*\|/;

/** The cells of a plain list, in which neither line breaks nor separators mean anything. */
export function listCells(quoted: readonly Line[], maxSide: number): Line[] {
  const lines = quoted.map(unwrapped);
  const cells: Line[] = [];
  const counts: number[] = [];
  for (const current of lines) {
    const before = cells.length;
    for (const [text] of current.text.matchAll(CELL)) {
      if (cells.push({ line: current.line, text }) > maxSide ** 2) {
        throw new Refusal({ kind: 'too-many-cells', maxSide });
      }
    }
    counts.push(cells.length - before);
  }
  refuseSeveralBoards(lines, counts);
  refuseSplitNumbers(cells);
  refuseCommasInNumbers(lines, cells.length);
  refuseEmptyFields(lines);
  checkBrackets(lines);
  return cells;
}

/** A spreadsheet quotes a whole row that was typed into one cell. */
function unwrapped({ line, text }: Line): Line {
  const inside = unquote(text);
  return { line, text: /["']/.test(inside) || isNumeric(inside) ? text : inside };
}

function refuseEmptyFields(lines: readonly Line[]): void {
  const gapped = lines.find(({ text }) => EMPTY_FIELD.test(text));
  if (gapped !== undefined) {
    throw refusalAt('empty-field', gapped);
  }
}

/** Four 2×2 boards with blank lines between them, as a game prints them, are not one 4×4 board. */
function refuseSeveralBoards(lines: readonly Line[], counts: readonly number[]): void {
  const side = counts[0] ?? 0;
  const startsBoard = (index: number): boolean =>
    (lines[index]?.line ?? 0) > (lines[index - 1]?.line ?? 0) + 1;
  const second = lines[side];
  const isStack = counts.every(
    (count, index) => count === side && (index === 0 || startsBoard(index) === (index % side === 0)),
  );
  if (side > 1 && second !== undefined && lines.length % side === 0 && isStack) {
    throw refusalAt('several-boards', second);
  }
}

/** Where numbers are not padded with zeros, the `024` of `1 024` or `1,024` is no number of its own. */
function refuseSplitNumbers(cells: readonly Line[]): void {
  const isPadded = cells.every(({ text }) => text.length >= 3);
  for (const [index, { line, text }] of cells.entries()) {
    const before = cells[index - 1];
    if (
      !isPadded &&
      /^0\d\d$/.test(text) &&
      before?.line === line &&
      hasThousands(`${before.text} ${text}`)
    ) {
      throw refusalAt('separator-in-number', { line, text: `${before.text} ${text}` });
    }
  }
}

/** Where commas are not the only separator, `1,128` and `3,5` may each be one number or two. */
function refuseCommasInNumbers(lines: readonly Line[], cellCount: number): void {
  const runs = lines.some(({ text }) => /\d,\d/.test(text)) ? lines.flatMap(runsIn) : [];
  const isWholeRows = runs.every(({ text }) => text.split(',').length === runs.length);
  const doubtful = runs.find(
    ({ text }) =>
      text.includes(',') &&
      (hasThousands(text) ||
        (isNumeric(text) && runs.length < cellCount && Number.isInteger(Math.sqrt(runs.length)))),
  );
  if (doubtful !== undefined && runs.length > 1 && !isWholeRows) {
    throw refusalAt('separator-in-number', doubtful);
  }
}

function runsIn({ line, text }: Line): Line[] {
  const runs: Line[] = [];
  for (const [run] of text.matchAll(RUN_WITH_COMMAS)) {
    const bare = run.replace(/^,+|(?<!,),+$/g, '');
    if (!isBlank(bare)) {
      runs.push({ line, text: bare });
    }
  }
  return runs;
}
