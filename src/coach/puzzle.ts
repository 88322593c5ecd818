import type { Grid } from '../engine/grid.js';
import { KEYS, type Key, slide } from '../engine/moves.js';
import { advance, type Position, startPosition } from '../engine/play.js';
import { seededRandom } from '../engine/random.js';
import { bestKey } from './analyse.js';
import type { Weights } from './network/weights.js';
import { tangledBoard } from './puzzle-boards.js';

/** A 4×4 position under the `twos` rules, and a tile to make. The seed fixes its new tiles. */
export interface Puzzle {
  readonly grid: Grid;
  readonly seed: string;
  readonly target: number;
}

/** Chooses a key from the grid alone, so it cannot see the coming tiles. Null if there is no move. */
export type Strategy = (grid: Grid) => Key | null;

/** From Monday to Sunday. A trap is a move of the solution where `mostRoom` goes another way and loses par. */
const WEEK = [
  { target: 128, swaps: 3, leastPar: 10, mostPar: 12, traps: 3 },
  { target: 256, swaps: 3, leastPar: 11, mostPar: 14, traps: 3 },
  { target: 256, swaps: 4, leastPar: 13, mostPar: 16, traps: 4 },
  { target: 512, swaps: 3, leastPar: 15, mostPar: 18, traps: 4 },
  { target: 512, swaps: 4, leastPar: 17, mostPar: 20, traps: 5 },
  { target: 512, swaps: 5, leastPar: 19, mostPar: 23, traps: 5 },
  { target: 1024, swaps: 4, leastPar: 21, mostPar: 25, traps: 5 },
] as const;

const MAX_CANDIDATES = 20_000;
/** Candidates are sifted by a quick search, and the few that pass are tried by a deeper one too. */
const QUICK_DEPTH = 2;
const FULL_DEPTH = 3;
/** A candidate is also played with this many other runs of new tiles, to tell skill from luck. */
const TRIALS = 12;
const MOST_CARELESS_WINS = 2;
/** No solution may be found that takes less than this share of the par. */
const SHORTCUT = 0.6;
const BEAM_WIDTH = 100;

/** The first board drawn from the seed on which skill decides, at the level of a weekday (0 is Monday). */
export function makePuzzle(wanted: { seed: string; weekday: number; weights: Weights | null }): {
  grid: Grid;
  target: number;
  par: number;
  solution: string;
} {
  const { seed, weekday, weights } = wanted;
  const { target, swaps, leastPar, mostPar, traps } = WEEK[weekday] ?? WEEK[0];
  const coach: Strategy = (grid) => bestKey(grid, 'twos', { depth: QUICK_DEPTH }, weights);
  const deepCoach: Strategy = (grid) => bestKey(grid, 'twos', { depth: FULL_DEPTH }, weights);
  // The coach does not know the target, and might put off the last merge.
  const finisher: Strategy = (grid) =>
    KEYS.find((key) => slide(grid, key).grid.includes(target)) ?? coach(grid);
  for (let candidate = 0; candidate < MAX_CANDIDATES; candidate++) {
    const grid = tangledBoard(target, swaps, seededRandom(`${seed}:position`, candidate));
    const puzzle = { grid, seed, target };
    const solution = solve(puzzle, finisher, mostPar) ?? '';
    const par = solution.length;
    if (par < leastPar || solve(puzzle, mostRoom, 2 * par)) continue;
    const trials = Array.from({ length: TRIALS }, (_, trial) => ({ ...puzzle, seed: `${seed}:${trial}` }));
    const isGood =
      trials.every((trial) => solve(trial, coach, 2 * par)) &&
      trials.filter((trial) => solve(trial, mostRoom, 2 * par)).length <= MOST_CARELESS_WINS &&
      countTraps(puzzle, solution, finisher) >= traps &&
      !hasShortcut(puzzle, SHORTCUT * par) &&
      trials.every((trial) => solve(trial, deepCoach, 2 * par));
    if (isGood) return { grid, target, par, solution };
  }
  throw new Error(`none of ${MAX_CANDIDATES} boards makes a good puzzle`);
}

/** The keys with which a strategy makes the target by move `limit`, or null if it does not. */
export function solve(
  puzzle: Puzzle,
  strategy: Strategy,
  limit: number,
  from = startPosition(puzzle.grid),
): string | null {
  let keys = '';
  let position: Position | null = from;
  while (position && !position.grid.includes(puzzle.target)) {
    const key = position.moves < limit ? strategy(position.grid) : null;
    if (key === null) return null;
    keys += key;
    position = after(puzzle, position, key);
  }
  return position && keys;
}

/** The careless player, who takes the first of the moves that leave most cells empty. */
export const mostRoom: Strategy = (grid) => {
  const room = KEYS.map((key) => {
    const slid = slide(grid, key);
    return slid.changed ? slid.grid.filter((tile) => tile === 0).length : 0;
  });
  const most = Math.max(...room);
  return most === 0 ? null : (KEYS[room.indexOf(most)] ?? null);
};

function after({ seed }: Puzzle, position: Position, key: Key): Position | null {
  return advance({ rules: 'twos', seed }, position, key);
}

function countTraps(puzzle: Puzzle, solution: string, strategy: Strategy): number {
  let traps = 0;
  let position: Position | null = startPosition(puzzle.grid);
  for (const key of solution as Iterable<Key>) {
    if (!position) break;
    const careless = mostRoom(position.grid) ?? key;
    const astray = careless === key ? null : after(puzzle, position, careless);
    if (astray && solve(puzzle, strategy, solution.length, astray) === null) traps++;
    position = after(puzzle, position, key);
  }
  return traps;
}

/** A beam search that knows the coming tiles, and follows the highest scores. */
function hasShortcut(puzzle: Puzzle, moves: number): boolean {
  let beam = [startPosition(puzzle.grid)];
  for (let move = 1; move < moves; move++) {
    beam = beam
      .flatMap((position) => KEYS.flatMap((key) => after(puzzle, position, key) ?? []))
      .sort((a, b) => b.score - a.score)
      .slice(0, BEAM_WIDTH);
    if (beam.some(({ grid }) => grid.includes(puzzle.target))) return true;
  }
  return false;
}
