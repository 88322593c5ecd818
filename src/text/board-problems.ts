import { MAX_TILE_SUM } from '../engine/board-file/limits.js';
import type { BoardProblem, LineProblemKind } from '../engine/board-file/problem.js';
import { RULE_NAMES } from '../engine/rules.js';
import { describeInputProblem, excerpt, type Quote } from './input-problems.js';

const count = (n: number): string => n.toLocaleString('en-US');
const square = (side: number): string => `${count(side)}×${count(side)}`;
const SUM_LIMIT = `all the tiles together may come to ${count(MAX_TILE_SUM)} at most`;

/** What follows the quoted text. */
const LINE_PROBLEMS: Readonly<Record<LineProblemKind, string>> = {
  'not-a-number': 'is not a number.',
  fraction: 'is not a whole number.',
  'separator-in-number': 'has two readings. Write numbers without a thousands separator or decimal comma.',
  'tile-too-large': `is too large: ${SUM_LIMIT}.`,
  'empty-field': 'may have an empty cell, but the rows do not make a square. Write 0 in each empty cell.',
  'uneven-row': 'does not fit: a board has all its rows, and as many cells in each as it has rows.',
  labelled: 'looks like column numbers. Remove the row and column numbers, or write 0 in the corner.',
  brackets: 'has a bracket that is unmatched or out of place.',
  'broken-box': 'does not line up: a box has both borders, and columns of equal width, one for each row.',
  'several-boards': 'belongs to another board. Keep just one.',
  'code-length': 'looks like a position code, but a code has exactly 16 hexadecimal digits.',
  encoding: 'has a character in an encoding that is not read. Save the file as UTF-8.',
  'unknown-rules': `must name one rule set for the file: ${RULE_NAMES.join(', ')}.`,
};

/** One line that names the cause. The user's text is clipped, and always passes through `quote`. */
export function describeBoardProblem(problem: BoardProblem, quote: Quote): string {
  if ('line' in problem) {
    return `On line ${problem.line}, ${quote(excerpt(problem.text))} ${LINE_PROBLEMS[problem.kind]}`;
  }
  switch (problem.kind) {
    case 'no-numbers':
      return 'Found no rows of numbers. A board looks like this: 0 2 2 4 (that one is 2×2).';
    case 'one-cell':
      return 'Found only 1 number, a 1×1 board; the smallest is 2×2 and has 4.';
    case 'not-square':
      return `The board is not square: found ${count(problem.count)} numbers; ${nearestSquares(problem.count)}.`;
    case 'all-zero':
      return 'Every cell is zero; a board needs at least one tile.';
    case 'too-many-cells':
      return `This is too large for a board: the limit is ${square(problem.maxSide)}.`;
    case 'sum-too-large':
      return `The tiles are too large: ${SUM_LIMIT}.`;
    case 'several-blocks':
      return 'There are several code blocks. Keep just the one with the board.';
    case 'oblong-save':
      return `This is a gnome-2048 save of a ${count(problem.rows)}×${count(problem.columns)} board (its first line is the size, and its last the score). Only square boards can be played.`;
    case 'unknown-json':
      return "This is JSON, but not a board. Use a list of numbers, a list of rows, or the original web game's gameState.";
    case 'broken-json':
      return 'This starts as JSON, but is not valid. It may have been cut short: copy all of it.';
    case 'broken-save':
      return 'This is a 2048FX save, but its Location lines do not give each cell of a square once.';
    default:
      return describeInputProblem(problem);
  }
}

function nearestSquares(found: number): string {
  const below = Math.max(2, Math.floor(Math.sqrt(found)));
  const above = below + 1;
  return `a ${square(below)} board has ${count(below ** 2)} and a ${square(above)} has ${count(above ** 2)}`;
}
