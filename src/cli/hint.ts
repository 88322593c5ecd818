import { bestKey } from '../coach/analyse.js';
import { HINT_LIMIT } from '../coach/budget.js';
import { needsWeights } from '../coach/network/downgrade.js';
import { loadWeights, type Weights } from '../coach/network/weights.js';
import { TERMINAL_LIMITS } from '../engine/board-file/limits.js';
import { parseBoard } from '../engine/board-file/parse.js';
import type { RuleName } from '../engine/rules.js';
import { describeBoardProblem } from '../text/board-problems.js';
import { HINT_TYPING_HELP, quoted } from '../text/terminal.js';
import { inputLines, write } from './io.js';

export interface HintOptions {
  readonly rules: RuleName;
  readonly depth?: number;
}

/** Stops at the first bad line, since skipping it would put every later answer against the wrong board. */
export async function hint({ rules, depth }: HintOptions): Promise<void> {
  if (process.stdin.isTTY) {
    process.stderr.write(HINT_TYPING_HELP);
  }
  const limit = depth === undefined ? HINT_LIMIT : { depth };
  let weights: Weights | null = null;
  let line = 0;
  for await (const text of inputLines()) {
    line++;
    if (text.trim() === '') {
      continue;
    }
    const parsed = parseBoard(text, TERMINAL_LIMITS);
    if (!parsed.ok) {
      const { problem } = parsed;
      throw new Error(
        'line' in problem
          ? describeBoardProblem({ ...problem, line }, quoted)
          : `Line ${line}: ${describeBoardProblem(problem, quoted)}`,
      );
    }
    const { grid } = parsed.board;
    if (needsWeights(grid)) {
      weights ??= await loadWeights();
    }
    await write(`${bestKey(grid, rules, limit, weights) ?? '-'}\n`);
  }
}
