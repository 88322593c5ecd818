import type { Line } from '../text-input.js';
import { errorAt } from './problem.js';

const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '{': '}', '(': ')' };
const BRACKET_OR_CELL = /[[\]{}()]|[^\s,;|[\]{}()]+/g;
const MAX_DEPTH = 3;

interface Group {
  readonly start: Line;
  readonly closer: string;
  cells: number;
}

/** Brackets must pair up, and those that mark rows must mark a square, or the list was cut or is no board. */
export function checkBrackets(lines: readonly Line[]): void {
  const rows = lines.some(({ text }) => /[[\]{}()]/.test(text)) ? filledGroups(lines) : [];
  // In accounts, (2) is minus two.
  const negative = rows.find(({ closer, cells }) => closer === ')' && cells === 1);
  if (negative !== undefined) {
    throw errorAt('brackets', negative.start);
  }
  const odd = rows.find(({ cells }) => cells !== rows.length);
  if (odd !== undefined && rows.length > 1 && rows.some(({ cells }) => cells > 1)) {
    throw errorAt('uneven-row', odd.start);
  }
}

/** The pairs of brackets that have cells directly inside them. */
function filledGroups(lines: readonly Line[]): Group[] {
  const open: Group[] = [];
  const filled: Group[] = [];
  for (const start of lines) {
    for (const [token] of start.text.matchAll(BRACKET_OR_CELL)) {
      const closer = token.length === 1 ? CLOSERS[token] : undefined;
      const innermost = open.at(-1);
      if (closer !== undefined && open.length < MAX_DEPTH) {
        open.push({ start, closer, cells: 0 });
      } else if (token === innermost?.closer) {
        filled.push(...open.splice(-1).filter(({ cells }) => cells > 0));
      } else if ('[]{}()'.includes(token)) {
        throw errorAt('brackets', start);
      } else if (innermost !== undefined) {
        innermost.cells++;
      }
    }
  }
  const unclosed = open.at(-1);
  if (unclosed !== undefined) {
    throw errorAt('brackets', unclosed.start);
  }
  return filled;
}
