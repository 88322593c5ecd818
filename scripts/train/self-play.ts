import {
  countCells,
  emptyCells,
  has32768,
  nthCell,
  SLIDE_SIZE,
  SLIDES_SIZE,
  slideAll,
} from '../../src/coach/network/bitboard.js';

import type { Learner } from './learner.js';

/** How much of a target comes from later moves' targets, not from the next board's value. */
const LAMBDA = 0.5;
/** More moves than a 4×4 game can have. */
const MAX_MOVES = 1 << 17;

/** The moves that add the last 2,048 on the way to a tile, and a few after it. A move adds 2.2. */
function runUpTo(tile: number): { first: number; last: number } {
  return { first: Math.round((tile - 2048) / 2.2), last: Math.round((tile + 200) / 2.2) };
}

/** Each try of a drill starts halfway through the one before. */
const DRILL_TRIES = 4;

export type Board = readonly [top: number, bottom: number];

export interface Lesson {
  /** The score of the game from the start. */
  readonly score: number;
  /** The moves learned from, second tries included. */
  readonly moves: number;
}

export interface Practice {
  /** How often to try again from halfway through the last try, since the late game is hard and rare. */
  readonly retries: number;
  /** How often to drill each run-up that the game reached. Downgraded boards all look like run-ups. */
  readonly drills: number;
  /** The tiles whose run-ups are drilled. */
  readonly goals: readonly number[];
  /** Boards, just slid, to start from in place of an empty one. Such a game ends when it makes 32768. */
  readonly endgames?: readonly Board[];
}

/** Returns a function that plays a game of `original` greedily, practises parts of it, and learns. */
export function createSelfPlay(learner: Learner, nextWord: () => number, practice: Practice): () => Lesson {
  // Latest first, since a drill rewrites the history after its start.
  const runUps = [...practice.goals].sort((one, other) => other - one).map(runUpTo);
  const { endgames } = practice;
  const slides = new Int32Array(SLIDES_SIZE);
  /** Each move's slide, before its spawn. Entry 0 is the board with the first tile. */
  const history = new Int32Array(MAX_MOVES * SLIDE_SIZE);

  /** Plays on from a move in the history, to the game's end or move `last`; returns which move that was. */
  function playFrom(start: number, last: number): number {
    for (let move = start; move < last; move++) {
      let top = history[move * SLIDE_SIZE] ?? 0;
      let bottom = history[move * SLIDE_SIZE + 1] ?? 0;
      if (endgames && has32768(top, bottom)) return move;
      const emptyTop = emptyCells(top);
      const emptyBottom = emptyCells(bottom);
      const inTop = countCells(emptyTop);
      const draw = (nextWord() >>> 1) % (10 * (inTop + countCells(emptyBottom)));
      const rank = draw % 10 === 0 ? 2 : 1;
      const cell = (draw / 10) | 0;
      if (cell < inTop) {
        top |= Math.imul(nthCell(emptyTop, cell), rank);
      } else {
        bottom |= Math.imul(nthCell(emptyBottom, cell - inTop), rank);
      }
      const best = bestSlide(top, bottom);
      if (best < 0) {
        return move;
      }
      for (let part = 0; part < SLIDE_SIZE; part++) {
        history[(move + 1) * SLIDE_SIZE + part] = slides[best + part] ?? 0;
      }
    }
    return last;
  }

  function bestSlide(top: number, bottom: number): number {
    slideAll(top, bottom, slides, 0);
    let best = -1;
    let bestValue = -Infinity;
    for (let at = 0; at < SLIDES_SIZE; at += SLIDE_SIZE) {
      const nextTop = slides[at] ?? 0;
      const nextBottom = slides[at + 1] ?? 0;
      if (nextTop !== top || nextBottom !== bottom) {
        const value = (slides[at + 2] ?? 0) + learner.value(nextTop, nextBottom);
        if (value > bestValue) {
          bestValue = value;
          best = at;
        }
      }
    }
    return best;
  }

  /** Learns the moves after `start`, last first, and returns their points. */
  function learnBack(start: number, end: number, endValue: number): number {
    let target = endValue;
    let score = 0;
    for (let at = end * SLIDE_SIZE; at > start * SLIDE_SIZE; at -= SLIDE_SIZE) {
      const value = learner.learn(history[at] ?? 0, history[at + 1] ?? 0, target);
      const gained = history[at + 2] ?? 0;
      target = gained + LAMBDA * target + (1 - LAMBDA) * value;
      score += gained;
    }
    return score;
  }

  /** Returns the moves played. */
  function drill(first: number, last: number): number {
    let moves = 0;
    for (let tries = 0, start = first; tries < DRILL_TRIES; tries++) {
      const end = playFrom(start, last);
      const at = end * SLIDE_SIZE;
      learnBack(start, end, end === last ? learner.value(history[at] ?? 0, history[at + 1] ?? 0) : 0);
      moves += end - start;
      start = (start + end) >>> 1;
    }
    return moves;
  }

  return () => {
    const word = nextWord() >>> 1;
    history.fill(0, 0, SLIDE_SIZE);
    history[word & 1] = ((word >>> 4) % 10 === 0 ? 2 : 1) << (4 * ((word >>> 1) & 7));
    if (endgames) history.set(endgames[word % endgames.length] ?? []);
    let end = playFrom(0, MAX_MOVES);
    const score = learnBack(0, end, 0);
    let moves = end;
    for (let retry = 0, start = 0; retry < practice.retries; retry++) {
      start = (start + end) >>> 1;
      end = playFrom(start, MAX_MOVES);
      learnBack(start, end, 0);
      moves += end - start;
    }
    for (const { first, last } of runUps) {
      for (let done = 0; done < practice.drills && end > first; done++) {
        moves += drill(first, last);
      }
    }
    return { score, moves };
  };
}
