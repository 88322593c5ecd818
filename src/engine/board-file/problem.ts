import type { InputProblem, Line } from '../text-input.js';

/** The problems that one piece of text on one line is to blame for. */
export type LineProblemKind =
  | 'not-a-number'
  | 'fraction'
  | 'separator-in-number'
  | 'tile-too-large'
  | 'empty-field'
  | 'uneven-row'
  | 'labelled'
  | 'brackets'
  | 'broken-box'
  | 'several-boards'
  | 'unknown-rules';

export type BoardProblem =
  | InputProblem
  | { readonly kind: 'no-numbers' | 'all-zero' | 'one-cell' | 'sum-too-large' | 'several-blocks' }
  | { readonly kind: 'not-square'; readonly count: number }
  | { readonly kind: 'too-many-cells'; readonly maxSide: number }
  | ({ readonly kind: LineProblemKind } & Line);

/** Carries a problem up to `parseBoard`, which returns it. It never leaves this folder. */
export class BoardError extends Error {
  constructor(readonly problem: BoardProblem) {
    super(problem.kind);
  }
}

export function errorAt(kind: LineProblemKind, { line, text }: Line): BoardError {
  return new BoardError({ kind, line, text: text.trim() });
}
