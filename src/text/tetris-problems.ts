import { MAX_TETRIS_SIDE } from '../engine/tetris/board.js';
import type { PieceRecord, TetrisProblem } from '../engine/tetris/parse.js';
import { TETROMINO_TYPES } from '../engine/tetris/tetromino.js';
import { describeInputProblem, excerpt, type Quote } from './input-problems.js';

const RECORD = 'a piece is written as type x y orientation, such as T 4 0 0';

/** One line with the cause and its place. The user's text is clipped, and always passes through `quote`. */
export function describeTetrisProblem(problem: TetrisProblem, quote: Quote): string {
  if (!('line' in problem)) {
    return describeInputProblem(problem);
  }
  const text = quote(excerpt(problem.text));
  if (problem.kind !== 'bad-piece') {
    const cause = {
      'bad-size': `is not a size: start with the width and the height, each from 1 to ${MAX_TETRIS_SIDE}`,
      'cut-short': `is cut short: ${RECORD}`,
      'not-a-number': `is not a whole number: ${RECORD}`,
    }[problem.kind];
    return `On line ${problem.line}, ${text} ${cause}.`;
  }
  const name = (record: PieceRecord): string =>
    `${record.piece} (${quote(excerpt(record.text))}) on line ${record.line}`;
  const detail = {
    'invalid orientation': '; use 0, 1, 2 or 3',
    'invalid type': `; use one of ${TETROMINO_TYPES.join(' ')}`,
    'does not fit on the board': '',
    overlap: problem.hit === null ? '' : ` with piece ${name(problem.hit)}`,
  }[problem.reason];
  return `Piece ${name(problem)}: ${problem.reason}${detail}.`;
}
