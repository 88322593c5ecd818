import type { ReplayProblem } from '../engine/replay-file/problem.js';
import { direction } from './board.js';
import { describeBoardProblem } from './board-problems.js';
import { english } from './catalogue.js';
import { type Quote, quotedLine } from './input-problems.js';

/** One line that names the cause, and the move where there is one. */
export function describeReplayProblem(problem: ReplayProblem, quote: Quote, t = english): string {
  if (problem.kind === 'unreadable') return describeBoardProblem(problem.problem, quote, t);
  return t(`replay-problem-${problem.kind}`, {
    ...problem,
    ...('text' in problem && quotedLine({ line: 1, ...problem }, quote)),
    ...('key' in problem && { direction: direction(t, problem.key) }),
  });
}
