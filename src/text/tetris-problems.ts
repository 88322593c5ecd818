import { MAX_TETRIS_SIDE } from '../engine/tetris/board.js';
import type { TetrisProblem } from '../engine/tetris/parse.js';
import { TETROMINO_TYPES } from '../engine/tetris/tetromino.js';
import { english } from './catalogue.js';
import { describeInputProblem, type Quote, quotedLine } from './input-problems.js';

const PIECE_MESSAGES = {
  'invalid orientation': 'piece-orientation',
  'invalid type': 'piece-type',
  'does not fit on the board': 'piece-outside',
  overlap: 'piece-overlap',
};

/** One line with the cause and its place. The user's text is clipped, and always passes through `quote`. */
export function describeTetrisProblem(problem: TetrisProblem, quote: Quote, t = english): string {
  if (!('line' in problem)) return describeInputProblem(problem, t);
  const where = quotedLine(problem, quote);
  if (problem.kind !== 'bad-piece')
    return t(`tetris-problem-${problem.kind}`, { ...where, max: String(MAX_TETRIS_SIDE) });
  const { hit, reason } = problem;
  const args = { ...where, piece: String(problem.piece), types: TETROMINO_TYPES.join(' ') };
  if (!hit) return t(PIECE_MESSAGES[reason], args);
  const { line: hitLine, text: hitText } = quotedLine(hit, quote);
  return t('piece-overlap-with', { ...args, hitPiece: String(hit.piece), hitLine, hitText });
}
