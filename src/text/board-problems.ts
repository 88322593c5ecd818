import { MAX_TILE_SUM } from '../engine/board-file/limits.js';
import type { BoardProblem } from '../engine/board-file/problem.js';
import { RULE_NAMES } from '../engine/rules.js';
import { type Arguments, english } from './catalogue.js';
import { listOf } from './format.js';
import { describeInputProblem, type Quote, quotedLine } from './input-problems.js';

/** One line that names the cause. The user's text is clipped, and always passes through `quote`. */
export function describeBoardProblem(problem: BoardProblem, quote: Quote, t = english): string {
  if (problem.kind === 'too-large') return describeInputProblem(problem, t);
  return t(`problem-${problem.kind}`, {
    ...problem,
    ...('line' in problem && quotedLine(problem, quote)),
    ...(problem.kind === 'not-square' && nearestSquares(problem.count)),
    maxSum: MAX_TILE_SUM,
    ruleNames: listOf(t, RULE_NAMES),
  });
}

function nearestSquares(found: number): Arguments {
  const below = Math.max(2, Math.floor(Math.sqrt(found)));
  return { below, belowCells: below ** 2, above: below + 1, aboveCells: (below + 1) ** 2 };
}
