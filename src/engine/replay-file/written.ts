import type { Grid } from '../grid.js';
import type { Key } from '../moves.js';
import type { RuleName } from '../rules.js';
import { ReplayError } from './problem.js';

export const MAX_REPLAY_BYTES = 2 * 1024 * 1024;
export const MAX_REPLAY_MOVES = 100_000;
/** Checking a move takes time for each cell, so a large board may have fewer moves. */
const MAX_REPLAY_CELLS = 8_000_000;

/** The row and the column count from 0. */
export interface WrittenMove {
  readonly key: Key;
  readonly tile: number;
  readonly row: number;
  readonly column: number;
}

/** What a file says, before it is checked against the rules. */
export interface WrittenGame {
  readonly rules: RuleName;
  readonly start: Grid;
  readonly moves: Iterable<WrittenMove>;
}

export function checkLength(moves: number, start: Grid): void {
  const limit = Math.min(MAX_REPLAY_MOVES, Math.floor(MAX_REPLAY_CELLS / start.length));
  if (moves > limit) {
    throw new ReplayError({ kind: 'too-long', limit });
  }
}
