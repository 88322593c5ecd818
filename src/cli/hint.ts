import { TERMINAL_LIMITS } from '../engine/board-file/limits.js';
import { type BoardFile, parseBoard } from '../engine/board-file/parse.js';
import { DEFAULT_RULES, type RuleName } from '../engine/rules.js';
import { bestKey } from '../library/play.js';
import { describeBoardProblem } from '../text/board-problems.js';
import { HINT_A_LINE, HINT_TYPING_HELP, quoted } from '../text/terminal.js';
import { inputLines, readBoardFile, write } from './io.js';

export interface HintOptions {
  readonly rules?: RuleName;
  readonly depth?: number;
}

export async function hint(file: string | undefined, { rules, depth }: HintOptions): Promise<void> {
  const boards = file === undefined ? boardsTyped() : [await readBoardFile(file === '-' ? null : file)];
  for await (const board of boards) {
    const key = await bestKey(board.grid, { rules: rules ?? board.rules ?? DEFAULT_RULES, depth });
    await write(`${key ?? '-'}\n`);
  }
}

/** Stops at the first bad line, since skipping it would put every later answer against the wrong board. */
async function* boardsTyped(): AsyncGenerator<BoardFile> {
  if (process.stdin.isTTY) process.stderr.write(HINT_TYPING_HELP);
  let line = 0;
  let hasNoted = false;
  for await (const text of inputLines()) {
    line++;
    if (text.trim() === '') continue;
    const parsed = parseBoard(text, TERMINAL_LIMITS);
    if (!parsed.ok) {
      const { problem } = parsed;
      const reason =
        'line' in problem
          ? describeBoardProblem({ ...problem, line }, quoted)
          : `Line ${line}: ${describeBoardProblem(problem, quoted)}`;
      throw new Error(`${reason} ${HINT_A_LINE}`);
    }
    // A row of a 4×4 board file is also a whole 2×2 board.
    if (parsed.board.grid.length === 4 && !hasNoted) {
      hasNoted = true;
      process.stderr.write(`discord-2048: line ${line} is read as a 2×2 board. ${HINT_A_LINE}\n`);
    }
    yield parsed.board;
  }
}
