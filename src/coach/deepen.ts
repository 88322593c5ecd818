import { KEYS, type Key } from '../engine/moves.js';
import type { Budget } from './budget.js';

/** A search of one position. */
export interface Search {
  /** The legal keys, as indices into `KEYS`. */
  readonly moves: readonly number[];
  /** Losses and swings are a share of at least this value, so that a game all but lost has no large ones. */
  readonly leastValue: number;
  /** The work after which a hint starts no further pass. `swing` is the most that a pass has changed a value. */
  deservedWork(swing: number): number;
  /** A move's value, looking `depth` player moves ahead, itself included. */
  valueAt(move: number, depth: number): number;
}

export interface Valued {
  readonly key: Key;
  readonly value: number;
}

export interface Ranking {
  /** Best first; equal values keep the order of `KEYS`. */
  readonly moves: readonly Valued[];
  readonly depth: number;
}

/** Only moves worth this share of the best count towards the swing. */
const CONTENDER = 0.9;

export function byValue(one: Valued, other: Valued): number {
  return other.value - one.value;
}

/** Searches one move deeper at a time, while the budget allows. */
export function deepen(search: Search, budget: Budget): Ranking {
  let depth = 1;
  let swing = 0;
  let values = search.moves.map((move) => search.valueAt(move, 1));
  while (search.moves.length > 1 && budget.allows(depth + 1, search.deservedWork(swing))) {
    depth++;
    const deeper = search.moves.map((move) => search.valueAt(move, depth));
    const best = Math.max(...deeper);
    for (const [index, value] of deeper.entries()) {
      const change = Math.abs(value - (values[index] ?? 0)) / Math.max(best, search.leastValue);
      if (value >= CONTENDER * best) swing = Math.max(swing, change);
    }
    values = deeper;
  }
  const moves = search.moves.map((move, index) => ({ key: KEYS[move] ?? 'a', value: values[index] ?? 0 }));
  return { moves: moves.sort(byValue), depth };
}
