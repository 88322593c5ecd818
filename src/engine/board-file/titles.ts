import type { Line } from '../text-input.js';
import { isBlank, isNumeric, unquote } from './cell.js';
import { FIELD_SEPARATORS } from './delimited.js';

const WORD = /\d{1,3}(?:,\d{3}){1,6}(?![\d,])|[^\s,;|[\]{}()]+/g;
/** U+FFFD is what decoding leaves of an accented letter in an encoding other than Unicode's. */
const TWO_LETTERS = /[\p{L}\ufffd]\p{M}{0,4}[\p{L}\ufffd]/u;
const ONLY_SEPARATORS = /^[\s,;"]*$/;
/** What our terminal games, which are never translated, and 2048.c print below a board. */
const CLOSING_WORDS =
  /^(?:game over|GAME OVER|←,↑,→,↓ or q|Game Over!|Won!|Enter a direction:(?: ?[udlrx]| Game Over!| Won!)?)$/;

/** The lines between the titles above a board and a terminal game's last words below it. */
export function withoutTitles(lines: readonly Line[]): Line[] {
  const firstRow = lines.findIndex(({ text }) => !ONLY_SEPARATORS.test(text) && !isTitle(text));
  const above = firstRow < 0 ? lines : lines.slice(0, firstRow);
  // Bare separators under the last title stay: they may be a row of empty cells.
  const lastTitle = above.findLastIndex(({ text }) => !ONLY_SEPARATORS.test(text));
  const start = lastTitle >= 0 && startsWithMistypedRow(lines.slice(lastTitle)) ? lastTitle : lastTitle + 1;
  const closing = lines.findLastIndex(({ text }) => !isBlank(text) && !CLOSING_WORDS.test(text.trim())) + 1;
  return lines.filter(({ text }, index) => index >= start && (index < closing || isBlank(text)));
}

/** `,,NaN,4` looks like a title. It is a row if one field is a number and it makes the table square. */
function startsWithMistypedRow(lines: readonly Line[]): boolean {
  const rows = lines.filter(({ text }) => !isBlank(text) || text.includes('\t'));
  return FIELD_SEPARATORS.some(
    (separator) =>
      rows.length > 1 &&
      rows.every(({ text }) => text.split(separator, rows.length + 1).length === rows.length) &&
      rows[0]?.text.split(separator).some((field) => isNumeric(unquote(field))),
  );
}

/** A title has a word of two or more letters, and at most half of its words are numbers. */
export function isTitle(text: string): boolean {
  let words = 0;
  let numbers = 0;
  let hasLetters = false;
  if (TWO_LETTERS.test(text)) {
    for (const [word] of text.matchAll(WORD)) {
      words++;
      numbers += isNumeric(unquote(word)) ? 1 : 0;
      // "1OO" is a mistyped number, not a word.
      hasLetters ||= !/^\ufffd*\d/.test(word) && TWO_LETTERS.test(word);
    }
  }
  return hasLetters && numbers <= words / 2;
}
