import { countMatches, findLine, type Line } from '../text-input.js';
import { hasThousands, isNumeric } from './cell.js';
import { errorAt } from './problem.js';

const ZERO_LED_GROUP = /(?<![\d.])[1-9]\d{0,2}[, \u00a0\u2009\u202f]0\d\d(?!\d)/;
const SHORT_NUMBER = /(?<!\d)\d\d?(?!\d)/;
const RUN_WITH_COMMAS = /[^\s;|[\]{}()]+/g;

/** Refuses `1,024` and `1 024`, which would be read as two tiles, unless every number is padded with zeros. */
export function refuseZeroLedGroups(lines: Iterable<Line>): void {
  const split = findLine(lines, ZERO_LED_GROUP);
  if (split !== undefined && findLine(lines, SHORT_NUMBER) !== undefined) {
    throw errorAt('separator-in-number', { ...split, text: ZERO_LED_GROUP.exec(split.text)?.[0] ?? '' });
  }
}

/** Where commas are not the only separator, `1,128` and `3,5` may each be one number or two. */
export function refuseCommasInNumbers(lines: Iterable<Line>): void {
  if (findLine(lines, /\d,\d/) === undefined) {
    return;
  }
  let count = 0;
  const widths = new Set<number>();
  for (const { text } of runsIn(lines)) {
    count++;
    widths.add(countMatches(text, /,/g) + 1);
  }
  const areRows = count === 1 || (widths.size === 1 && widths.has(count));
  // `3,5` is in doubt only if reading it as one number makes a square.
  const isInDoubt = Number.isInteger(Math.sqrt(count)) ? isNumeric : hasThousands;
  for (const run of areRows ? [] : runsIn(lines)) {
    if (run.text.includes(',') && isInDoubt(run.text)) {
      throw errorAt('separator-in-number', run);
    }
  }
}

/** The stretches of text that only commas divide. */
function* runsIn(lines: Iterable<Line>): Generator<Line> {
  for (const { line, text } of lines) {
    for (const [run] of text.matchAll(RUN_WITH_COMMAS)) {
      const bare = run.replace(/^,+|(?<!,),+$/g, '');
      if (bare !== '') {
        yield { line, text: bare };
      }
    }
  }
}
