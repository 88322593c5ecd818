import type { Grid } from '../grid.js';
import type { RuleName } from '../rules.js';
import { type Line, linesOf, textOf } from '../text-input.js';
import { boxRows } from './box.js';
import { isBlank, readCell, unquoteRow } from './cell.js';
import { isComment, isSetting, rulesIn, titleIn, withoutComments } from './comments.js';
import { type BoardLimits, MAX_TILE_SUM } from './limits.js';
import { listCells } from './list.js';
import { boardPart } from './message.js';
import { type BoardProblem, BoardError } from './problem.js';
import { refuseZeroLedGroups } from './split-numbers.js';
import { spokenRows } from './spoken.js';
import { tableRows } from './table.js';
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
    const lines = boardPart(linesThatMatter(text, limits.maxSide));
    const grid = cellsIn(withoutComments(lines).map(unquoteRow), limits.maxSide).map(readCell);
    checkGrid(grid);
    return { ok: true, board: { grid, title: titleIn(lines), rules: rulesIn(lines) } };
  } catch (error) {
    if (error instanceof BoardError) {
      return { ok: false, problem: error.problem };
    }
    throw error;
  }
}

function linesThatMatter(input: string, maxSide: number): Line[] {
  // Enough for a number a line, with brackets and titles on lines of their own.
  const maxLines = (maxSide + 32) ** 2;
  const lines: Line[] = [];
  for (const line of linesOf(input)) {
    const { text } = line;
    // A line of tabs may be a row of empty cells.
    const matters = isComment(text) ? isSetting(text) : !isBlank(text) || text.includes('\t');
    if (matters && lines.push(line) > maxLines) {
      throw new BoardError({ kind: 'too-many-cells', maxSide });
    }
  }
  return lines;
}

/** Tries the forms that have rows, and so may have blank cells, before the plain list. */
function cellsIn(all: readonly Line[], maxSide: number): Line[] {
  const lines = withoutTitles(all);
  const filled = lines.filter(({ text }) => !isBlank(text));
  refuseZeroLedGroups(filled);
  const rows =
    spokenRows(
      all.filter(({ text }) => !isBlank(text)),
      maxSide,
    ) ??
    boxRows(filled) ??
    tableRows(lines);
  if (rows === null) {
    return listCells(filled, maxSide);
  }
  if (rows.length > maxSide) {
    throw new BoardError({ kind: 'too-many-cells', maxSide });
  }
  return rows.flatMap(({ line, fields }) => fields.map((text) => ({ line, text })));
}

function checkGrid(grid: Grid): void {
  const count = grid.length;
  if (count < 2) {
    throw new BoardError({ kind: count === 0 ? 'no-numbers' : 'one-cell' });
  }
  if (!Number.isInteger(Math.sqrt(count))) {
    throw new BoardError({ kind: 'not-square', count });
  }
  const sum = grid.reduce((total, tile) => total + Math.abs(tile), 0);
  if (sum === 0 || sum > MAX_TILE_SUM) {
    throw new BoardError({ kind: sum === 0 ? 'all-zero' : 'sum-too-large' });
  }
}
