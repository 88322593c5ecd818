import { TERMINAL_LIMITS } from '../engine/board-file/limits.js';
import { parseTetris } from '../engine/tetris/parse.js';
import { quoted, TETRIS_TYPING_HELP } from '../text/terminal.js';
import { describeTetrisProblem } from '../text/tetris-problems.js';
import { readInputFile, write } from './io.js';

export async function tetris(file = '-'): Promise<void> {
  const path = file === '-' ? null : file;
  if (path === null && process.stdin.isTTY) {
    process.stderr.write(TETRIS_TYPING_HELP);
  }
  const { maxBytes } = TERMINAL_LIMITS;
  const parsed = parseTetris(await readInputFile(path, maxBytes), { maxBytes });
  if (parsed.ok) {
    await write(parsed.board.draw());
    return;
  }
  if (parsed.problem.kind === 'bad-piece') {
    await write(`${parsed.problem.reason}\n`);
  }
  throw new Error(describeTetrisProblem(parsed.problem, quoted));
}
