import { TERMINAL_LIMITS } from '../src/engine/board-file/limits.js';
import { parseBoard } from '../src/engine/board-file/parse.js';
import { type Grid, printGrid } from '../src/engine/grid.js';
import { gameOver, KEYS, type Key } from '../src/engine/moves.js';
import { step } from '../src/engine/play.js';
import { seededRandom } from '../src/engine/random.js';
import { RULE_SETS } from '../src/engine/rules.js';
import { median } from './rig/figures.js';

const ROUNDS = 5;
const TARGET_MS = 1000;

function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** A quarter empty, the rest 2, 4 or 8, so that every line both slides and merges. */
function busyGrid(side: number): Grid {
  const random = seededRandom('bench', side);
  return Array.from({ length: side * side }, () => [0, 2, 4, 8][random(4)] ?? 0);
}

/** All that `play` does for a key, short of writing to the terminal. */
function move(grid: Grid, key: Key): void {
  const next = step(grid, key, RULE_SETS.twos, seededRandom('bench', 1));
  if (next === null || gameOver(next.grid) || printGrid(next.grid) === '') {
    throw new Error(`the move ${key} was not played`);
  }
}

function load(file: Uint8Array): void {
  if (!parseBoard(file, TERMINAL_LIMITS).ok) {
    throw new Error('the board was not read');
  }
}

function measure(side: number): { moveMs: number; loadMs: number } {
  const grid = busyGrid(side);
  const file = Buffer.from(printGrid(grid));
  const rounds = (work: () => void): number => median(Array.from({ length: ROUNDS }, () => timed(work)));
  const moveMs = Math.max(...KEYS.map((key) => rounds(() => move(grid, key))));
  const loadMs = rounds(() => load(file));
  console.log(
    `${side}×${side}: slowest move ${moveMs.toFixed(0)} ms, reading the file ${loadMs.toFixed(0)} ms`,
  );
  return { moveMs, loadMs };
}

const half = measure(TERMINAL_LIMITS.maxSide / 2);
const full = measure(TERMINAL_LIMITS.maxSide);
const ratio = (what: keyof typeof full): string => (full[what] / half[what]).toFixed(1);
console.log(`4× the cells: a move takes ${ratio('moveMs')}× as long, reading ${ratio('loadMs')}×`);
console.log(`A move in under ${TARGET_MS} ms: ${full.moveMs < TARGET_MS ? 'met' : 'MISSED'}`);
process.exitCode = full.moveMs < TARGET_MS ? 0 : 1;
