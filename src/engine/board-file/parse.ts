import type { Grid } from '../grid.js';
import type { RuleName } from '../rules.js';
import { type Line, linesOf, textOf } from '../text-input.js';
import { boxCells } from './box.js';
import { isBlank, readCell } from './cell.js';
import { rulesIn, titleIn, withoutComments } from './comments.js';
import { type BoardLimits, MAX_TILE_SUM } from './limits.js';
import { listCells } from './list.js';
import { boardPart } from './message.js';
import { type BoardProblem, Refusal } from './problem.js';
import { spokenCells } from './spoken.js';
import { tableCells } from './table.js';
import { withoutTitles } from './titles.js';

export type { BoardProblem };

export interface BoardFile {
  readonly grid: Grid;
  /** From a `# title:` comment. It is the user's text, of any length. */
  readonly title: string | null;
  /** From a `# rules:` comment. */
  readonly rules: RuleName | null;
}

export type ParsedBoard =
  { readonly ok: true; readonly board: BoardFile } | { readonly ok: false; readonly problem: BoardProblem };

/** Reads a board in any form that docs/board-files.md lists, or says why not. It never guesses or throws. */
export function parseBoard(input: Uint8Array | string, limits: BoardLimits): ParsedBoard {
  const text = textOf(input, limits.maxBytes);
  if (typeof text !== 'string') {
    return { ok: false, problem: text };
  }
  try {
    const lines = boardPart([...linesOf(text)]);
    const grid = cellsIn(withoutTitles(withoutComments(lines)), limits.maxSide).map(readCell);
    checkGrid(grid, limits.maxSide);
    return { ok: true, board: { grid, title: titleIn(lines), rules: rulesIn(lines) } };
  } catch (error) {
    if (error instanceof Refusal) {
      return { ok: false, problem: error.problem };
    }
    throw error;
  }
}

function cellsIn(lines: readonly Line[], maxSide: number): Line[] {
  const filled = lines.filter(({ text }) => !isBlank(text));
  return (
    spokenCells(filled, maxSide) ??
    boxCells(filled) ??
    tableCells(lines, maxSide) ??
    listCells(filled, maxSide)
  );
}

function checkGrid(grid: Grid, maxSide: number): void {
  const count = grid.length;
  if (count < 2) {
    throw new Refusal({ kind: count === 0 ? 'no-numbers' : 'one-cell' });
  }
  if (count > maxSide ** 2) {
    throw new Refusal({ kind: 'too-many-cells', maxSide });
  }
  if (!Number.isInteger(Math.sqrt(count))) {
    throw new Refusal({ kind: 'not-square', count });
  }
  const sum = grid.reduce((total, tile) => total + Math.abs(tile), 0);
  if (sum === 0 || sum > MAX_TILE_SUM) {
    throw new Refusal({ kind: sum === 0 ? 'all-zero' : 'sum-too-large' });
  }
}
