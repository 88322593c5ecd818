import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { BoardFile } from '../engine/board-file/parse.js';
import { pythonRandom } from '../engine/python-random.js';
import type { Random } from '../engine/random.js';
import { DEFAULT_RULES, DEFAULT_SIDE, RULE_SETS, type RuleName } from '../engine/rules.js';
import { startGrid } from '../engine/spawn.js';
import { DIALOGUE } from '../text/terminal.js';
import { inputLines, readBoardFile, write } from './io.js';
import { playBoxed } from './play-boxed.js';
import { askFileName, playPlain, wordsOf } from './play-plain.js';

export interface PlayOptions {
  readonly rules?: RuleName;
  readonly seed?: bigint;
}

export async function play(file: string | undefined, options: PlayOptions): Promise<void> {
  const random: Random =
    options.seed === undefined ? (bound) => randomInt(bound) : pythonRandom(options.seed);
  const lines = inputLines();
  try {
    const asked = file === undefined && options.rules !== 'quick' ? await askFileName(lines) : null;
    const name = file ?? asked?.name;
    const board = name === undefined ? null : await loadBoard(name);
    // A file that is named at the prompt cannot change the rules, since their dialogue has already begun.
    const rules = options.rules ?? (asked ? null : board?.rules) ?? DEFAULT_RULES;
    const grid = board?.grid.slice() ?? startGrid(DEFAULT_SIDE, RULE_SETS[rules], random);
    await (rules === 'quick'
      ? playBoxed(grid, lines, random)
      : playPlain(grid, wordsOf(asked?.rest ?? '', lines), RULE_SETS[rules], random));
  } finally {
    await lines.return();
  }
}

async function loadBoard(name: string): Promise<BoardFile | null> {
  if (existsSync(name)) return readBoardFile(name);
  await write(DIALOGUE.fileNotFound);
  return null;
}
