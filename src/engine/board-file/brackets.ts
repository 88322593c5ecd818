import { findLine, type Line } from '../text-input.js';
import { errorAt } from './problem.js';

const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '{': '}', '(': ')' };
const BRACKET_OR_CELL = /[[\]{}()]|[^\s,;|[\]{}()]+/g;
const MAX_DEPTH = 3;

interface Group {
  readonly start: Line;
  readonly closer: string;
  cells: number;
}

/** Brackets must pair up, and those that mark rows must mark a square. Otherwise the list was cut short. */
export function checkBrackets(lines: Iterable<Line>): void {
  if (findLine(lines, /[[\]{}()]/) === undefined) {
    return;
  }
  let count = 0;
  let areRows = false;
  for (const { start, closer, cells } of filledGroups(lines)) {
    // A spreadsheet's accounting format writes -2 as (2), so it must not be read as 2.
    if (closer === ')' && cells === 1) {
      throw errorAt('brackets', start);
    }
    count++;
    areRows ||= cells > 1;
  }
  for (const { start, cells } of areRows && count > 1 ? filledGroups(lines) : []) {
    if (cells !== count) {
      throw errorAt('uneven-row', start);
    }
  }
}

/** The pairs of brackets that have cells directly inside them. */
function* filledGroups(lines: Iterable<Line>): Generator<Group> {
  const open: Group[] = [];
  for (const start of lines) {
    for (const [token] of start.text.matchAll(BRACKET_OR_CELL)) {
      const closer = token.length === 1 ? CLOSERS[token] : undefined;
      const innermost = open.at(-1);
      if (closer !== undefined && open.length < MAX_DEPTH) {
        open.push({ start, closer, cells: 0 });
      } else if (token === innermost?.closer) {
        yield* open.splice(-1).filter(({ cells }) => cells > 0);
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
}
