import type { Grid } from '../engine/grid.js';
import { KEYS, type Key, slide } from '../engine/moves.js';
import { advance, type Position, startPosition } from '../engine/play.js';
import { seededRandom } from '../engine/random.js';
import { bestKey } from './analyse.js';
import { HINT_LIMIT } from './budget.js';
import type { Weights } from './network/weights.js';
import { tangledBoard } from './puzzle-boards.js';

/** A 4×4 position under the `twos` rules, and a tile to make. The seed fixes its new tiles. */
export interface Puzzle {
  readonly grid: Grid;
  readonly seed: string;
  readonly target: number;
}

export interface SolvedPuzzle extends Puzzle {
  /** The coach's keys, of which there are `par`. */
  readonly solution: string;
  readonly par: number;
}

/** Chooses a key from the grid alone, so it cannot see the coming tiles. Null if there is no move. */
export type Strategy = (grid: Grid) => Key | null;

/** From Monday to Sunday. A trap is a move of the solution where `mostRoom` goes another way and loses par. */
const WEEK = [
  { target: 256, chainEnd: 16, inOrder: 3, swaps: 3, leastPar: 10, mostPar: 12, traps: 3 },
  { target: 256, chainEnd: 32, inOrder: 3, swaps: 4, leastPar: 11, mostPar: 14, traps: 3 },
  { target: 512, chainEnd: 32, inOrder: 3, swaps: 3, leastPar: 13, mostPar: 16, traps: 3 },
  { target: 512, chainEnd: 32, inOrder: 2, swaps: 4, leastPar: 15, mostPar: 18, traps: 4 },
  { target: 512, chainEnd: 32, inOrder: 2, swaps: 5, leastPar: 17, mostPar: 20, traps: 4 },
  { target: 512, chainEnd: 64, inOrder: 1, swaps: 5, leastPar: 19, mostPar: 23, traps: 5 },
  { target: 1024, chainEnd: 64, inOrder: 1, swaps: 4, leastPar: 21, mostPar: 25, traps: 5 },
] as const;

const MAX_CANDIDATES = 20_000;
/** Candidates are sifted by a quick search, and the few that pass are tried by the one that gives hints. */
const QUICK_DEPTH = 2;
/** A candidate is played with this many runs of new tiles, to tell skill from luck. One becomes the puzzle's. */
const DEALS = 10;
const MOST_CARELESS_WINS = 2;
/** No solution may be found that takes less than this share of the par. */
const SHORTCUT = 0.7;
const BEAM_WIDTH = 30;

/** The first board drawn from the seed on which skill decides, at the level of a weekday (0 is Monday). */
export function makePuzzle(wanted: { seed: string; weekday: number; weights: Weights | null }): SolvedPuzzle {
  const { seed, weekday, weights } = wanted;
  const level = WEEK[weekday] ?? WEEK[0];
  const { target, leastPar, mostPar, traps } = level;
  const quick: Strategy = (grid) => bestKey(grid, 'twos', { depth: QUICK_DEPTH }, weights);
  const coach: Strategy = (grid) => bestKey(grid, 'twos', HINT_LIMIT, weights);
  // The search does not know the target, and might put off the last merge.
  const finisher: Strategy = (grid) =>
    KEYS.find((key) => slide(grid, key).grid.includes(target)) ?? quick(grid);
  for (let candidate = 0; candidate < MAX_CANDIDATES; candidate++) {
    const grid = tangledBoard(level, seededRandom(`${seed}:position`, candidate));
    const deals = Array.from({ length: DEALS }, (_, deal) => ({ grid, target, seed: `${seed}-${deal}` }));
    const runs = solveEach(deals, finisher, SHORTCUT * leastPar, 2 * mostPar);
    // Twice the par must leave room for the slowest run.
    const least = Math.max(leastPar, ...runs.map(({ par }) => par / 2));
    const puzzle = runs.find(
      (run) =>
        run.par >= least &&
        run.par <= mostPar &&
        !solve(run, mostRoom, 2 * run.par) &&
        !hasShortcut(run, SHORTCUT * run.par) &&
        countTraps(run, run.solution, finisher) >= traps,
    );
    if (!puzzle) continue;
    // The runs above flatter the board, since it was chosen for them.
    const fresh = deals.map((deal) => ({ ...deal, seed: `${deal.seed}-check` }));
    const limit = 2 * puzzle.par;
    if (fresh.filter((deal) => solve(deal, mostRoom, limit)).length > MOST_CARELESS_WINS) continue;
    if (fresh.every((deal) => solve(deal, coach, limit))) return puzzle;
  }
  throw new Error(`none of ${MAX_CANDIDATES} boards makes a good puzzle`);
}

/** Each puzzle with the strategy's solution, or nothing as soon as one solution's length is out of bounds. */
function solveEach(
  puzzles: readonly Puzzle[],
  strategy: Strategy,
  least: number,
  most: number,
): SolvedPuzzle[] {
  const runs = [];
  for (const puzzle of puzzles) {
    const solution = solve(puzzle, strategy, most) ?? '';
    if (solution.length < least) return [];
    runs.push({ ...puzzle, par: solution.length, solution });
  }
  return runs;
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
    const next = beam.flatMap((position) => KEYS.flatMap((key) => after(puzzle, position, key) ?? []));
    beam = [...new Map(next.map((position) => [position.grid.join(), position])).values()]
      .sort((a, b) => b.score - a.score)
      .slice(0, BEAM_WIDTH);
    if (beam.some(({ grid }) => grid.includes(puzzle.target))) return true;
  }
  return false;
}
