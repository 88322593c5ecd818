import type { Line } from '../text-input.js';
import type { Row } from './cell.js';
import { MAX_SAVE_LENGTH } from './limits.js';
import { BoardError } from './problem.js';
import { isTitle } from './titles.js';

/** A browser's console puts quotes round the JSON. */
const START = /^\s*(?:['"]?\{|\[)/;
const MORE_THAN_NUMBERS = /"\s*:|\{\s*\}|null|true|false|(?:\[\s*){4}/;

/** The rows of the original web game's `gameState`, below any titles. Null if this is not JSON, or is only lists of numbers. */
export function gameStateRows(all: readonly Line[]): Row[] | null {
  const lines = all.slice(all.findIndex(({ text }) => START.test(text) || !isTitle(text)));
  const [first] = lines;
  if (
    first === undefined ||
    !START.test(first.text) ||
    !lines.some(({ text }) => MORE_THAN_NUMBERS.test(text))
  ) {
    return null;
  }
  // Parsing takes many times the text's size in memory, and no save is this long.
  if (lines.reduce((length, { text }) => length + text.length, 0) > MAX_SAVE_LENGTH) {
    throw new BoardError({ kind: 'unknown-json' });
  }
  const json = lines
    .map(({ text }) => text)
    .join('\n')
    .trim()
    .replace(/^'(.*)'$/s, '$1');
  const state = parseJson(json);
  // A title may start with a bracket too.
  if (state === undefined && !/^[[\s]*\{\s*"/.test(json)) {
    return null;
  }
  const columns = member(member(state, 'grid'), 'cells');
  if (!isSquare(columns)) {
    throw new BoardError({ kind: state === undefined ? 'broken-json' : 'unknown-json' });
  }
  return columns.map((_, row) => ({ ...first, fields: columns.map((column) => tileText(column[row])) }));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function member(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}

function isSquare(value: unknown): value is unknown[][] {
  return Array.isArray(value) && value.every((list) => Array.isArray(list) && list.length === value.length);
}

function tileText(cell: unknown): string {
  const value = cell === null ? 0 : member(cell, 'value');
  // Bare numbers in `cells` are another program's, which may list rows where this one lists columns.
  if (typeof value !== 'number' && typeof value !== 'string') {
    throw new BoardError({ kind: 'unknown-json' });
  }
  return String(value);
}
