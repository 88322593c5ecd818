import type { Line } from '../text-input.js';
import { hasThousands, isNumeric } from './cell.js';
import { errorAt } from './problem.js';

const ZERO_LED_GROUP = /(?<![\d.])[1-9]\d{0,2}[, \u00a0\u2009\u202f]0\d\d(?!\d)/;
const SHORT_NUMBER = /(?<!\d)\d\d?(?!\d)/;
const RUN_WITH_COMMAS = /[^\s;|[\]{}()]+/g;

/** Unless all the numbers are padded with zeros, the `024` of `1,024` or `1 024` is no number of its own. */
export function refuseZeroLedGroups(lines: readonly Line[]): void {
  const split = lines.find(({ text }) => ZERO_LED_GROUP.test(text));
  if (split !== undefined && lines.some(({ text }) => SHORT_NUMBER.test(text))) {
    throw errorAt('separator-in-number', { ...split, text: ZERO_LED_GROUP.exec(split.text)?.[0] ?? '' });
  }
}

/** Where commas are not the only separator, `1,128` and `3,5` may each be one number or two. */
export function refuseCommasInNumbers(lines: readonly Line[]): void {
  const runs = lines.some(({ text }) => /\d,\d/.test(text)) ? lines.flatMap(runsIn) : [];
  const areRows = runs.length === 1 || runs.every(({ text }) => text.split(',').length === runs.length);
  // `3,5` is in doubt only if reading it as one number makes a square.
  const isInDoubt = Number.isInteger(Math.sqrt(runs.length)) ? isNumeric : hasThousands;
  const doubtful = runs.find(({ text }) => text.includes(',') && isInDoubt(text));
  if (doubtful !== undefined && !areRows) {
    throw errorAt('separator-in-number', doubtful);
  }
}

/** The stretches of a line that only commas divide. */
function runsIn({ line, text }: Line): Line[] {
  const runs: Line[] = [];
  for (const [run] of text.matchAll(RUN_WITH_COMMAS)) {
    const bare = run.replace(/^,+|(?<!,),+$/g, '');
    if (bare !== '') {
      runs.push({ line, text: bare });
    }
  }
  return runs;
}
