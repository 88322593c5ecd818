import type { Line } from '../text-input.js';
import { checkBrackets } from './brackets.js';
import { BoardError, errorAt } from './problem.js';
import { refuseCommasInNumbers } from './split-numbers.js';

/** A quoted cell, or a run of anything but separators and brackets. */
const CELL = /(?:"[^"]{0,64}"|“[^”]{0,64}”)(?![^\s,;|[\]{}()])|[^\s,;|[\]{}()]+/g;
const EMPTY_FIELD = /(?:^|[,;[{(])\s*[,;]\s*[^\s,;\]})]|\|\s*\|/;

/** The cells of a plain list, in which neither line breaks nor separators mean anything. */
export function listCells(lines: readonly Line[], maxSide: number): Line[] {
  const cells: Line[] = [];
  const counts: number[] = [];
  for (const current of lines) {
    const before = cells.length;
    for (const [text] of current.text.matchAll(CELL)) {
      if (cells.push({ line: current.line, text }) > maxSide ** 2) {
        throw new BoardError({ kind: 'too-many-cells', maxSide });
      }
    }
    counts.push(cells.length - before);
  }
  refuseSeveralBoards(lines, counts);
  refuseCommasInNumbers(lines);
  refuseEmptyFields(lines);
  checkBrackets(lines);
  return cells;
}

function refuseEmptyFields(lines: readonly Line[]): void {
  const gapped = lines.find(({ text }) => EMPTY_FIELD.test(text));
  if (gapped !== undefined) {
    throw errorAt('empty-field', gapped);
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
    throw errorAt('several-boards', second);
  }
}
