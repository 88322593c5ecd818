import type { Grid } from '../grid.js';
import type { RuleName } from '../rules.js';
import { type Line, linesOf, textOf, withoutInvisibles } from '../text-input.js';
import { boxRows } from './box.js';
import { isBlank, type Row, readCell, unquoteRow, withoutBlanks } from './cell.js';
import { isComment, isSetting, rulesIn, titleIn, withoutComment } from './comments.js';
import { type BoardLimits, MAX_SAVE_LENGTH, MAX_TILE_SUM } from './limits.js';
import { gameStateRows } from './json.js';
import { listTiles } from './list.js';
import { boardPart } from './message.js';
import { type BoardProblem, BoardError } from './problem.js';
import { locatedCells, positionCodeRows, sizedRows } from './saves.js';
import { plainScreenLine } from './screen.js';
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
    const grid = tilesIn(lines.filter(({ text }) => !isComment(text)).map(cleaned), limits.maxSide);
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
  for (const { line, text: raw } of linesOf(input)) {
    const text = input.length > MAX_SAVE_LENGTH || isComment(raw) ? raw : plainScreenLine(raw);
    // A line of tabs may be a row of empty cells.
    const matters = isComment(text) ? isSetting(text) : !isBlank(text) || text.includes('\t');
    if (matters && lines.push({ line, text }) > maxLines) {
      throw new BoardError({ kind: 'too-many-cells', maxSide });
    }
  }
  return lines;
}

/** A file may have a million lines, so one that needs no change is not copied. */
function cleaned(original: Line): Line {
  const text = unquoteRow(withoutInvisibles(withoutComment(original.text)));
  return text === original.text ? original : { line: original.line, text };
}

function tilesIn(lines: readonly Line[], maxSide: number): number[] {
  const filled = withoutBlanks(lines);
  // These forms have letters in their rows, which would pass for titles.
  const lettered = gameStateRows(filled) ?? positionCodeRows(filled) ?? spokenRows(filled, maxSide);
  if (lettered !== null) {
    return rowTiles(lettered, maxSide);
  }
  return locatedCells(filled)?.map(readCell) ?? untitledTiles(withoutTitles(lines), maxSide);
}

/** Tries the forms that have rows, and so may have blank cells, before the plain list. */
function untitledTiles(lines: readonly Line[], maxSide: number): number[] {
  const filled = withoutBlanks(lines);
  refuseZeroLedGroups(filled);
  const rows = sizedRows(filled, maxSide) ?? boxRows(filled, maxSide) ?? tableRows(lines, maxSide);
  return rows === null ? listTiles(filled, maxSide) : rowTiles(rows, maxSide);
}

function rowTiles(rows: readonly Row[], maxSide: number): number[] {
  if (rows.length > maxSide) {
    throw new BoardError({ kind: 'too-many-cells', maxSide });
  }
  return rows.flatMap(({ line, fields }) => fields.map((text) => readCell({ line, text })));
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
