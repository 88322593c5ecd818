import { expect, it } from 'vitest';
import { describeBoardProblem } from '../../src/text/board-problems.js';
import { read } from '../engine/board-file/support.js';

it.each(
  [
    ['2 '.repeat(12), 'found 12 numbers; a 3×3 board has 9 and a 4×4 has 16'],
    ['2 2', 'found 2 numbers; a 2×2 board has 4 and a 3×3 has 9'],
    ['2 0\n0 @everyone', 'On line 2, «@everyone» is not a number.'],
    [`2 0 0 ${'😀'.repeat(500)}`, `«${'😀'.repeat(40)}…»`],
    ['2 0 0 \x1b?25l', '«<U+001B>?25l»'],
    ['2 0 0 1\u200b6', '«1<U+200B>6»'],
    ['2 '.repeat(5000), 'the limit is 64×64'],
    [' '.repeat(300_000), 'over the limit of 256 KiB'],
  ].map(([input, words]) => ({ input, words })),
)('says $words', ({ input, words }) => {
  expect(describeBoardProblem(read(input), (text) => `«${text}»`)).toContain(words);
});
