import { existsSync } from 'node:fs';
import { TERMINAL_LIMITS } from '../engine/board-file/limits.js';
import { parseBoard } from '../engine/board-file/parse.js';
import { type Grid, printGrid } from '../engine/grid.js';
import { gameOver, isKey } from '../engine/moves.js';
import { step } from '../engine/play.js';
import type { Random } from '../engine/random.js';
import { DEFAULT_SIDE, hasReachedGoal, type RuleSet } from '../engine/rules.js';
import { startGrid } from '../engine/spawn.js';
import { describeBoardProblem } from '../text/board-problems.js';
import { DIALOGUE, goalReached, quoted } from '../text/terminal.js';
import { readInputFile, write } from './io.js';

type Lines = AsyncGenerator<string, void>;

/** The dialogue of the `twos` and `original` rules. */
export async function playPlain(lines: Lines, rules: RuleSet, random: Random): Promise<void> {
  await write(DIALOGUE.askFileName);
  const { name, rest } = splitName(await firstLine(lines));
  let grid = (await loadGrid(name)) ?? startGrid(DEFAULT_SIDE, rules, random);
  await write(`${printGrid(grid)}\n`);
  const words = wordsOf(rest, lines);
  while (!gameOver(grid)) {
    const { done, value: word } = await words.next();
    if (done === true) {
      return;
    }
    const next = isKey(word) ? step(grid, word, rules, random) : null;
    if (next !== null) {
      await write(`\n${printGrid(next.grid)}\n`);
      // The dialogue has no line for the goal, so it stays off standard output.
      if (hasReachedGoal(next.grid, rules) && !hasReachedGoal(grid, rules)) {
        process.stderr.write(goalReached(rules.goal));
      }
      grid = next.grid;
    }
  }
  await write(DIALOGUE.gameOver);
}

/** Someone who just presses Enter wants the default board; in a script, a blank line is only spacing. */
async function firstLine(lines: Lines): Promise<string> {
  let next = await lines.next();
  while (next.value?.trim() === '' && !process.stdin.isTTY) {
    next = await lines.next();
  }
  return next.value?.trim() ?? '';
}

/** The whole line if it names a file, as a path with spaces or a dragged-in one does; else its first word. */
function splitName(line: string): { name: string; rest: string } {
  const spellings = [line, line.replace(/^(["'])(.*)\1$/, '$2'), line.replaceAll('\\ ', ' ')];
  const path = spellings.find((spelling) => existsSync(spelling));
  const [word = ''] = line.split(/\s/, 1);
  return path === undefined ? { name: word, rest: line.slice(word.length) } : { name: path, rest: '' };
}

async function loadGrid(name: string): Promise<Grid | null> {
  if (!existsSync(name)) {
    await write(DIALOGUE.fileNotFound);
    return null;
  }
  const parsed = parseBoard(await readInputFile(name, TERMINAL_LIMITS.maxBytes), TERMINAL_LIMITS);
  if (!parsed.ok) {
    throw new Error(`${name}: ${describeBoardProblem(parsed.problem, quoted)}`);
  }
  return parsed.board.grid;
}

async function* wordsOf(first: string, lines: Lines): AsyncGenerator<string, void> {
  yield* first.split(/\s+/);
  for await (const line of lines) {
    yield* line.split(/\s+/);
  }
}
