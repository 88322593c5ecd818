import { existsSync } from 'node:fs';
import { type Grid, printGrid } from '../engine/grid.js';
import { gameOver, isKey } from '../engine/moves.js';
import { step } from '../engine/play.js';
import type { Random } from '../engine/random.js';
import { hasReachedGoal, type RuleSet } from '../engine/rules.js';
import { DIALOGUE, goalReached } from '../text/terminal.js';
import { write } from './io.js';

type Lines = AsyncGenerator<string, void>;

/** Asks for a board file's name. `rest` is what else was typed on that line, which is the first keys. */
export async function askFileName(lines: Lines): Promise<{ name: string; rest: string }> {
  await write(DIALOGUE.askFileName);
  return splitName(await firstLine(lines));
}

/** The dialogue of the `twos` and `original` rules, from the first grid on. */
export async function playPlain(start: Grid, words: Lines, rules: RuleSet, random: Random): Promise<void> {
  let grid = start;
  await write(`${printGrid(grid)}\n`);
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

export async function* wordsOf(first: string, lines: Lines): AsyncGenerator<string, void> {
  yield* first.split(/\s+/);
  for await (const line of lines) {
    yield* line.split(/\s+/);
  }
}
