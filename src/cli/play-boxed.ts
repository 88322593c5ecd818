import {
  checkLost,
  checkWon,
  copyGrid,
  gridEqual,
  pushDown,
  pushLeft,
  pushRight,
  pushUp,
} from '../engine/boxed.js';
import type { Random } from '../engine/random.js';
import { RULE_SETS } from '../engine/rules.js';
import { spawn } from '../engine/spawn.js';
import { printBoxedGrid } from '../render/box.js';
import { DIALOGUE } from '../text/terminal.js';
import { write } from './io.js';

const PUSHES = new Map([
  ['u', pushUp],
  ['d', pushDown],
  ['l', pushLeft],
  ['r', pushRight],
]);

/** The dialogue of the `quick` rules. A dead board is shown, and asks for a direction, once more. */
export async function playBoxed(grid: number[], lines: AsyncIterable<string>, random: Random): Promise<void> {
  let hasWon = false;
  await write(printBoxedGrid(grid) + DIALOGUE.askDirection);
  for await (const line of lines) {
    if (line === 'x') {
      return;
    }
    const push = PUSHES.get(line);
    if (push !== undefined) {
      const before = copyGrid(grid);
      push(grid);
      if (checkLost(grid)) {
        await write(DIALOGUE.boxedGameOver);
        return;
      }
      if (!hasWon && checkWon(grid)) {
        hasWon = true;
        await write(DIALOGUE.boxedWon);
      }
      if (!gridEqual(before, grid)) {
        spawn(grid, RULE_SETS.quick, random);
      }
    }
    await write(printBoxedGrid(grid) + DIALOGUE.askDirection);
  }
}
