import { KEYS, type Key } from '../engine/moves.js';
import type { Budget } from './budget.js';

/** A search of one position. */
export interface Search {
  /** The legal keys, as indices into `KEYS`. */
  readonly moves: readonly number[];
  /** A hint starts no further pass once it has done this much work. */
  readonly deservedWork: number;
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

export function byValue(one: Valued, other: Valued): number {
  return other.value - one.value;
}

/** Searches one move deeper at a time, while the budget allows. */
export function deepen(search: Search, budget: Budget): Ranking {
  let depth = 1;
  let values = search.moves.map((move) => search.valueAt(move, 1));
  while (search.moves.length > 1 && budget.allows(depth + 1, search.deservedWork)) {
    depth++;
    values = search.moves.map((move) => search.valueAt(move, depth));
  }
  const moves = search.moves.map((move, index) => ({ key: KEYS[move] ?? 'a', value: values[index] ?? 0 }));
  return { moves: moves.sort(byValue), depth };
}
