import type { Line } from '../text-input.js';
import { isBlank, requireSquare, wordsIn } from './cell.js';
import { isComment } from './comments.js';
import { Refusal, refusalAt } from './problem.js';

const FENCE = /`{3,}/;
const TILDE_FENCE = /^\s*~~~+/;
const LANGUAGE = /^\s*[a-z][\w+-]*\s*$/i;
const BOARD_HEADER = / · Score [-−]?[\d,]+ · [\d,]+ moves?\b/;
const SHARED_HEADER = /^\s*<?@.* shared an? \d+×\d+ board\b/;
const GRID_LINE = /^\s*(?:[-−]?\d|\+-|\||Row \d+:)/;

/** The part of a chat message or a Markdown file that holds the board. Any other file is left whole. */
export function boardPart(lines: readonly Line[]): readonly Line[] {
  return codeBlock(lines) ?? copiedBoard(lines) ?? lines;
}

/** The first line of a board message or of a shared post. */
function isHeader({ text }: Line): boolean {
  return (BOARD_HEADER.test(text) || SHARED_HEADER.test(text)) && !isComment(text);
}

function codeBlock(lines: readonly Line[]): Line[] | null {
  const block: Line[] = [];
  let fences = 0;
  for (const current of lines) {
    // Backticks in a title or a nickname open nothing, unless the whole message was pasted as one line.
    const isProse = fences !== 1 && lines.length > 1 && (isComment(current.text) || isHeader(current));
    const parts = isProse ? [current.text] : splitAtFences(current.text);
    for (const [index, text] of parts.entries()) {
      fences += index > 0 ? 1 : 0;
      const isLanguage = index > 0 && LANGUAGE.test(text);
      if (fences === 1 && !isLanguage) {
        block.push({ line: current.line, text });
      }
    }
    if (fences > 2) {
      throw new Refusal({ kind: 'several-blocks' });
    }
  }
  return fences === 0 ? null : block;
}

function splitAtFences(text: string): string[] {
  return isComment(text) ? [text] : text.replace(TILDE_FENCE, '```').split(FENCE, 4);
}

/** The grid of a message copied without its fences: what lies between its header and its status. */
function copiedBoard(lines: readonly Line[]): Line[] | null {
  const filled = lines.filter(({ text }) => !isBlank(text));
  const header = filled.findIndex(isHeader);
  if (header < 0) {
    return null;
  }
  const status = filled.findIndex(({ text }, index) => index > header && !GRID_LINE.test(text));
  const end = status < 0 ? filled.length : status;
  const stray = filled.slice(end).find((line) => isHeader(line) || GRID_LINE.test(line.text));
  if (stray !== undefined) {
    throw isHeader(stray)
      ? refusalAt('several-boards', stray)
      : refusalAt('not-a-number', filled[end] ?? stray);
  }
  const rowAbove = filled.slice(0, header).find(({ text }) => GRID_LINE.test(text) && !/\p{L}/u.test(text));
  if (rowAbove !== undefined) {
    throw refusalAt('several-boards', rowAbove);
  }
  const grid = filled.slice(header + 1, end);
  // The first row of a copy that was cut short must not pass for a smaller board.
  if (/^\s*[-−]?\d/.test(grid[0]?.text ?? '')) {
    requireSquare(grid.map((row) => ({ ...row, fields: wordsIn(row.text, grid.length + 1) })));
  }
  return grid;
}
