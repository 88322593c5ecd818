import type { BoardProblem } from '../board-file/problem.js';
import type { Key } from '../moves.js';
import type { RuleName } from '../rules.js';
import type { Line } from '../text-input.js';

/** `move` counts from 1. */
export type ReplayProblem =
  /** The input is not text, or what comes before the moves is not a board. */
  | { readonly kind: 'unreadable'; readonly problem: BoardProblem }
  | { readonly kind: 'unknown-form' | 'no-moves' | 'bad-start' }
  | { readonly kind: 'oblong' | 'bad-size'; readonly first: number; readonly second: number }
  | { readonly kind: 'too-long'; readonly limit: number }
  | {
      readonly kind: 'cut-short' | 'after-end' | 'outside' | 'occupied' | 'unknown-tile';
      readonly move: number;
    }
  | { readonly kind: 'blocked'; readonly move: number; readonly key: Key }
  | { readonly kind: 'wrong-tile'; readonly move: number; readonly tile: number; readonly rules: RuleName }
  | { readonly kind: 'bad-character'; readonly move: number; readonly text: string }
  | ({ readonly kind: 'bad-line'; readonly move: number } & Line);

/** Carries a problem up to `parseReplay`, which returns it. */
export class ReplayError extends Error {
  constructor(readonly problem: ReplayProblem) {
    super(problem.kind);
  }
}
