import type { Line } from '../text-input.js';
import { checkBrackets } from './brackets.js';
import { countMatches, readCell } from './cell.js';
import { BoardError, errorAt } from './problem.js';
import { refuseCommasInNumbers } from './split-numbers.js';

/** A quoted cell, or a run of anything but separators and brackets. */
const CELL = /(?:"[^"]{0,64}"|“[^”]{0,64}”)(?![^\s,;|[\]{}()])|[^\s,;|[\]{}()]+/g;
const EMPTY_FIELD = /(?:^|[,;[{(])\s*[,;]\s*[^\s,;\]})]|\|\s*\|/;

/** The tiles of a plain list, in which neither line breaks nor separators mean anything. */
export function listTiles(lines: readonly Line[], maxSide: number): number[] {
  const counts = Uint32Array.from(lines, ({ text }) => countMatches(text, CELL));
  if (counts.reduce((sum, count) => sum + count, 0) > maxSide ** 2) {
    throw new BoardError({ kind: 'too-many-cells', maxSide });
  }
  refuseSeveralBoards(lines, counts);
  refuseCommasInNumbers(lines);
  refuseEmptyFields(lines);
  checkBrackets(lines);
  return lines.flatMap(({ line, text }) =>
    Array.from(text.matchAll(CELL), ([cell]) => readCell({ line, text: cell })),
  );
}

function refuseEmptyFields(lines: readonly Line[]): void {
  const gapped = lines.find(({ text }) => EMPTY_FIELD.test(text));
  if (gapped !== undefined) {
    throw errorAt('empty-field', gapped);
  }
}

/** Four 2×2 boards with blank lines between them, as a game prints them, are not one 4×4 board. */
function refuseSeveralBoards(lines: readonly Line[], counts: Uint32Array): void {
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
