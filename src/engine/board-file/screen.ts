import { withoutInvisibles } from '../text-input.js';

/** Colours, clearing, and hiding or homing the cursor. A code that places the cursor changes the layout, and is left to be refused. */
// oxlint-disable-next-line no-control-regex -- a terminal's codes start with Escape
const TERMINAL_CODE = /\x1b(?:\[[\d;:?]*[mJKhlA]|\[H|\(B)/g;
const HORIZONTAL = /[─━═]/g;
const VERTICAL = /[│┃║]/g;
const JOINT = /[\u2500-\u257f]/g;

/** A line of a terminal's screen without its colour codes, and with its boxes drawn in `-`, `|` and `+`. */
export function plainScreenLine(text: string): string {
  // A zero-width space keeps two numbers from running together where only a code was between them.
  const uncoloured = text.includes('\x1b') ? withoutInvisibles(text.replace(TERMINAL_CODE, '\u200b')) : text;
  return uncoloured.replace(HORIZONTAL, '-').replace(VERTICAL, '|').replace(JOINT, '+');
}
