import {
  countCells,
  emptyCells,
  rankOf,
  SLIDE_SIZE,
  SLIDES_SIZE,
  slideAll,
  transposedBottom,
  transposedTop,
} from '../../src/coach/network/bitboard.js';
import type { Grid } from '../../src/engine/grid.js';
import { KEYS, type Key, slide } from '../../src/engine/moves.js';
import type { Random } from '../../src/engine/random.js';

// Players that share none of the coach's judgement. They use its row tables only to slide quickly.

/** Gives null when the game is over. */
export type Player = (grid: Grid, random: Random) => Key | null;

const legalKeys = (grid: Grid): Key[] => KEYS.filter((key) => slide(grid, key).changed);

export const randomKeys: Player = (grid, random) => {
  const keys = legalKeys(grid);
  return keys.length === 0 ? null : (keys[random(keys.length)] ?? null);
};

/** Left if it can, else down, else right, else up. */
export const cornerStrategy: Player = (grid) => legalKeys(grid)[0] ?? null;

/** For 4×4: likes empty cells, pairs and lines that only rise or only fall. */
export const heuristic =
  (movesAhead: 1 | 2): Player =>
  (grid) =>
    KEYS[choose(...wordsOf(grid), movesAhead) / SLIDE_SIZE] ?? null;

/** Plays for the corner half of the time, and otherwise looks one move ahead, with a slip now and then. */
export const casual: Player = (grid, random) => {
  const mood = random(20);
  return (mood === 0 ? randomKeys : mood < 8 || grid.length !== 16 ? cornerStrategy : heuristic(1))(
    grid,
    random,
  );
};

const LINE_SCORES = Float32Array.from({ length: 1 << 16 }, (_, line) => {
  const ranks = [0, 4, 8, 12].map((shift) => (line >>> shift) & 15);
  const tiles = ranks.filter((rank) => rank > 0);
  const pairs = tiles.filter((rank, at) => rank === tiles[at + 1]).length;
  const steps = [1, 2, 3].map((at) => (ranks[at] ?? 0) ** 3 - (ranks[at - 1] ?? 0) ** 3);
  const total = (sign: number): number => steps.reduce((sum, step) => sum + Math.max(0, sign * step), 0);
  const bulk = tiles.reduce((sum, rank) => sum + rank ** 3, 0);
  return 20 * (4 - tiles.length) + 40 * pairs - 2 * Math.min(total(1), total(-1)) - bulk / 2;
});
const GAME_OVER = -20_000;

const scoreOfRows = (rows: number): number =>
  (LINE_SCORES[rows & 0xffff] ?? 0) + (LINE_SCORES[rows >>> 16] ?? 0);

function scoreOf(top: number, bottom: number): number {
  return (
    scoreOfRows(top) +
    scoreOfRows(bottom) +
    scoreOfRows(transposedTop(top, bottom)) +
    scoreOfRows(transposedBottom(top, bottom))
  );
}

function wordsOf(grid: Grid): [top: number, bottom: number] {
  const pack = (tiles: Grid): number =>
    tiles.reduce((word, tile, cell) => word | (rankOf(tile) << (4 * cell)), 0);
  return [pack(grid.slice(0, 8)), pack(grid.slice(8))];
}

/** The slides of the move to choose, then those of the move after it. */
const slides = new Int32Array(2 * SLIDES_SIZE);

/** Where in `slides` the best move is, or -1. */
function choose(top: number, bottom: number, movesAhead: 1 | 2): number {
  slideAll(top, bottom, slides, 0);
  let best = -1;
  let bestScore = -Infinity;
  for (let at = 0; at < SLIDES_SIZE; at += SLIDE_SIZE) {
    const nextTop = slides[at] ?? 0;
    const nextBottom = slides[at + 1] ?? 0;
    if (nextTop === top && nextBottom === bottom) continue;
    const score = movesAhead === 1 ? scoreOf(nextTop, nextBottom) : meanAfterTwo(nextTop, nextBottom);
    if (score > bestScore) [best, bestScore] = [at, score];
  }
  return best;
}

/** Like most people, it expects the new tile to be a 2. */
function meanAfterTwo(top: number, bottom: number): number {
  let sum = 0;
  for (let cells = emptyCells(top); cells !== 0; cells &= cells - 1)
    sum += bestScoreOn(top | (cells & -cells), bottom);
  for (let cells = emptyCells(bottom); cells !== 0; cells &= cells - 1)
    sum += bestScoreOn(top, bottom | (cells & -cells));
  return sum / (countCells(emptyCells(top)) + countCells(emptyCells(bottom)));
}

function bestScoreOn(top: number, bottom: number): number {
  slideAll(top, bottom, slides, SLIDES_SIZE);
  let best = GAME_OVER;
  for (let at = SLIDES_SIZE; at < 2 * SLIDES_SIZE; at += SLIDE_SIZE) {
    const nextTop = slides[at] ?? 0;
    const nextBottom = slides[at + 1] ?? 0;
    if (nextTop !== top || nextBottom !== bottom) best = Math.max(best, scoreOf(nextTop, nextBottom));
  }
  return best;
}

/** Whether the two-move heuristic lasts this many moves of `original` on 4×4, after the given key. */
export function survives(grid: Grid, key: Key, moves: number, random: Random): boolean {
  let [top, bottom] = wordsOf(slide(grid, key).grid);
  for (let move = 0; move < moves; move++) {
    const rank = random(10) === 0 ? 2 : 1;
    const inTop = countCells(emptyCells(top));
    const cell = random(inTop + countCells(emptyCells(bottom)));
    let cells = emptyCells(cell < inTop ? top : bottom);
    for (let passed = cell < inTop ? 0 : inTop; passed < cell; passed++) cells &= cells - 1;
    if (cell < inTop) top |= (cells & -cells) * rank;
    else bottom |= (cells & -cells) * rank;
    const at = choose(top, bottom, 2);
    if (at < 0) return false;
    top = slides[at] ?? 0;
    bottom = slides[at + 1] ?? 0;
  }
  return true;
}
