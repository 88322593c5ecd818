import { KEYS, type Key } from '../engine/moves.js';
import type { Budget } from './budget.js';

/** A search of one position. */
export interface Search {
  /** The legal keys, as indices into `KEYS`. */
  readonly moves: readonly number[];
  /** A move's value, looking `depth` player moves ahead, itself included. Depth 1 ignores the budget. */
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

/** Searches one move deeper at a time, and keeps the last pass that finished. */
export function deepen(search: Search, budget: Budget): Ranking {
  let depth = 1;
  let values = search.moves.map((move) => search.valueAt(move, 1));
  while (depth < budget.maxDepth && search.moves.length > 1) {
    const deeper = search.moves.map((move) => search.valueAt(move, depth + 1));
    // When every move loses, the pass before still tells which one lasts longest.
    if (budget.exhausted || deeper.every((value) => value === 0)) break;
    values = deeper;
    depth++;
  }
  const moves = search.moves.map((move, index) => ({ key: KEYS[move] ?? 'a', value: values[index] ?? 0 }));
  return { moves: moves.sort(byValue), depth };
}
