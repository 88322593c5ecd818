import { MersenneTwister19937 } from 'random-js';
import { KEYS, type Key } from '../engine/moves.js';
import { RULE_SETS, type RuleName } from '../engine/rules.js';
import { disorder } from './general/disorder.js';
import { hashWords } from './memo.js';
import {
  countCells,
  emptyCells,
  nthCell,
  rankOf,
  SLIDE_SIZE,
  SLIDES_SIZE,
  slideAll,
  transposedBottom,
  transposedTop,
} from './network/bitboard.js';
import type { Downgraded } from './network/downgrade.js';

// The network recovers from boards that people do not. These playouts are by a fallible player, who takes the
// tidiest board by the general search's measure, looks further only when the board is crowded, and slips.

const PLAYOUTS = 500;
const MOVES = 60;
/** One move in this many is a random key. */
const SLIP_EVERY = 10;
/** A board with this many empty cells or fewer is crowded. */
const CROWDED = 2;
/** More disorder than any board has. */
const GAME_OVER = 20_000;

/** The slides of the move to choose, then those of the move after it. */
const slides = new Int32Array(2 * SLIDES_SIZE);
/** The disorder of every possible line, filled on first use. */
const lines = new Float32Array(1 << 16);

/** The share of playouts that last after this key. The board seeds them, so it is the same on every machine. */
export function survivalAfter(board: Downgraded, key: Key, rules: RuleName): number {
  if (lines[1] === 0) fillLines();
  const twister = MersenneTwister19937.seed(hashWords(board.top, board.bottom));
  const random = (bound: number): number => ((twister.next() >>> 16) * bound) >>> 16;
  const ranks = RULE_SETS[rules].spawns.map(rankOf);

  function lasts(): boolean {
    slideAll(board.top, board.bottom, slides, 0);
    let at = KEYS.indexOf(key) * SLIDE_SIZE;
    for (let move = 0; move < MOVES && at >= 0; move++) {
      let top = slides[at] ?? 0;
      let bottom = slides[at + 1] ?? 0;
      const inTop = countCells(emptyCells(top));
      const empty = inTop + countCells(emptyCells(bottom));
      const cell = random(empty);
      const rank = ranks[random(ranks.length)] ?? 1;
      if (cell < inTop) top |= rank * nthCell(emptyCells(top), cell);
      else bottom |= rank * nthCell(emptyCells(bottom), cell - inTop);
      const usual = empty - 1 <= CROWDED ? disorderAhead : disorderOf;
      at = lowestSlide(top, bottom, 0, random(SLIP_EVERY) === 0 ? anyKey : usual);
    }
    return at >= 0;
  }
  const anyKey = (): number => random(GAME_OVER);

  let lasted = 0;
  for (let playout = 0; playout < PLAYOUTS; playout++) lasted += Number(lasts());
  return lasted / PLAYOUTS;
}

/** Slides the board into `slides` from `first`, and gives the place of the lowest rated one, or -1 if none is legal. */
function lowestSlide(top: number, bottom: number, first: number, rate: typeof disorderOf): number {
  slideAll(top, bottom, slides, first);
  let lowest = -1;
  let least = Infinity;
  for (let at = first; at < first + SLIDES_SIZE; at += SLIDE_SIZE) {
    if (slides[at] === top && slides[at + 1] === bottom) continue;
    const rating = rate(slides[at] ?? 0, slides[at + 1] ?? 0);
    if (rating < least) {
      lowest = at;
      least = rating;
    }
  }
  return lowest;
}

/** The mean disorder after a new 2 and the tidiest reply. */
function disorderAhead(top: number, bottom: number): number {
  let sum = 0;
  let count = 0;
  for (let cells = emptyCells(top); cells !== 0; cells &= cells - 1, count++) {
    sum += disorderAfterReply(top | (cells & -cells), bottom);
  }
  for (let cells = emptyCells(bottom); cells !== 0; cells &= cells - 1, count++) {
    sum += disorderAfterReply(top, bottom | (cells & -cells));
  }
  return sum / count;
}

function disorderAfterReply(top: number, bottom: number): number {
  const at = lowestSlide(top, bottom, SLIDES_SIZE, disorderOf);
  return at < 0 ? GAME_OVER : disorderOf(slides[at] ?? 0, slides[at + 1] ?? 0);
}

function disorderOf(top: number, bottom: number): number {
  const columns = ofTwoLines(transposedTop(top, bottom)) + ofTwoLines(transposedBottom(top, bottom));
  return ofTwoLines(top) + ofTwoLines(bottom) + columns;
}

function ofTwoLines(word: number): number {
  return (lines[word & 0xffff] ?? 0) + (lines[word >>> 16] ?? 0);
}

/** A board of four equal rows has no disorder down its columns, so it measures the row alone. */
function fillLines(): void {
  const board = new Float64Array(16);
  for (let line = 0; line < lines.length; line++) {
    for (let cell = 0; cell < board.length; cell++) {
      const rank = (line >>> (4 * (cell % 4))) & 15;
      board[cell] = rank === 0 ? 0 : 1 << rank;
    }
    lines[line] = disorder(board, 4) / 4;
  }
}
