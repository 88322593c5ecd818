import { bestTile, emptyGrid, type Grid, rotateAntiClock } from '../engine/grid.js';
import { KEYS, type Key, slide } from '../engine/moves.js';
import { advance, type Position, startPosition } from '../engine/play.js';
import { type Random, seededRandom } from '../engine/random.js';
import { Budget } from './budget.js';
import { judge } from './judge.js';
import type { Weights } from './network/weights.js';
import { oddsOf } from './odds.js';
import { verdictOf } from './verdict.js';

/** A 4×4 position under the `twos` rules, and how many moves the coach took to make the target tile. */
export interface Puzzle {
  readonly grid: Grid;
  readonly target: number;
  readonly par: number;
}

const TARGETS = [512, 1024, 2048];
const TILES = 12;
/** Two to five minutes of pressing buttons. */
const PAR = { least: 60, most: 150 };
/** Each move adds a 2, so a position that lacks this many of them takes some 30 moves more than that. */
const MISSING_TWOS = { least: 45, most: 115 };
/** The cells in the order that a tidy player fills them, from a corner. */
const SNAKE = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];
/** How many of the largest tiles keep their place in it. The rest are shuffled. */
const IN_ORDER = 2;
const MAX_CANDIDATES = 200;
const SLIDES_AHEAD = 3;
/** What a merge is worth for each slide that it is put off. */
const DISCOUNT = 0.8;

/** The first position drawn from the seed that the coach solves, with the seed's spawns, within the par's limits. */
export function makePuzzle({ seed, weights }: { seed: string; weights: Weights | null }): Puzzle {
  for (let candidate = 0; candidate < MAX_CANDIDATES; candidate++) {
    const random = seededRandom(`${seed}:position`, candidate);
    const target = TARGETS[random(TARGETS.length)] ?? 0;
    const missing = MISSING_TWOS.least + random(MISSING_TWOS.most - MISSING_TWOS.least + 1);
    const tiles = tilesSummingTo(target - 2 * missing, random);
    if (tiles.length < TILES) continue;
    const grid = layOut(tiles, random);
    const par = solve(seed, grid, target, weights)?.length ?? 0;
    if (par >= PAR.least) return { grid, target, par };
  }
  throw new Error(`the coach solved none of ${MAX_CANDIDATES} positions`);
}

/** The coach's keys to the target, or null. The seed only plays them: the coach is handed nothing but grids. */
export function solve(seed: string, grid: Grid, target: number, weights: Weights | null): string | null {
  let keys = '';
  let position: Position | null = startPosition(grid);
  while (position && bestTile(position.grid) < target) {
    const key = racingKey(position.grid, target, weights);
    if (key === null || keys.length === PAR.most) return null;
    keys += key;
    position = advance({ rules: 'twos', seed }, position, key);
  }
  return position && keys;
}

/**
 * The network plays to survive, and is in no hurry to merge. A par should be quick, so this takes the key
 * that merges most and soonest, among those that are not blunders. Null if the game is over.
 */
function racingKey(grid: Grid, target: number, weights: Weights | null): Key | null {
  const { moves } = judge(grid, oddsOf('twos'), new Budget({ depth: 2 }), weights);
  const winning = moves.find(({ key }) => slide(grid, key).grid.includes(target));
  const sound = moves
    .filter(({ loss }) => verdictOf(loss) !== 'blunder')
    .map(({ key }) => ({ key, gain: gainAhead(grid, key, SLIDES_AHEAD) }));
  return (winning ?? sound.sort((a, b) => b.gain - a.gain)[0])?.key ?? null;
}

/** The most that this key and the slides after it can score, if no tile were to spawn. */
function gainAhead(grid: Grid, key: Key, slides: number): number {
  const { grid: after, changed, gained } = slide(grid, key);
  if (!changed || slides === 1) return gained;
  return gained + DISCOUNT * Math.max(...KEYS.map((next) => gainAhead(after, next, slides - 1)));
}

/** Largest first. Starts from the fewest tiles, then splits some in two, keeping at most three of a value. */
function tilesSummingTo(sum: number, random: Random): number[] {
  const tiles: number[] = [];
  for (let tile = 2; tile <= sum; tile *= 2) {
    if (sum & tile) tiles.unshift(tile);
  }
  while (tiles.length < TILES) {
    const halvable = tiles
      .slice(1)
      .filter((tile) => tile > 2 && tiles.filter((it) => it === tile / 2).length < 2);
    if (halvable.length === 0) break;
    const tile = halvable[random(halvable.length)] ?? 0;
    tiles.splice(tiles.indexOf(tile), 1, tile / 2, tile / 2);
  }
  return tiles.sort((a, b) => b - a);
}

function layOut(tiles: readonly number[], random: Random): number[] {
  const grid = emptyGrid(4);
  const free = [...SNAKE];
  for (const [order, tile] of tiles.entries()) {
    // Large tiles land near the head of the snake, so the board is untidy and not hopeless.
    const [cell = 0] = free.splice(order < IN_ORDER ? 0 : random(Math.min(order + 1, free.length)), 1);
    grid[cell] = tile;
  }
  for (let turns = random(4); turns > 0; turns--) rotateAntiClock(grid);
  return grid;
}
