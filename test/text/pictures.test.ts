import { createHash } from 'node:crypto';
import { expect, it, vi } from 'vitest';
import { pictureLabels } from '../../src/commands/coach/text.js';
import { addCatalogue, catalogueSources, english, translatorFor } from '../../src/text/catalogue.js';

// A font of this machine's must not stand in for a glyph that the bot's own lacks.
vi.stubEnv('DISABLE_SYSTEM_FONTS_LOAD', '1');
const { paintPixels, write } = await import('../../src/render/pictures/canvas.js');

function drawn(character) {
  const style = { size: 20, colour: 'black', align: 'left' };
  const pixels = paintPixels(40, 40, (pen) => write(pen, `0${character}0`, 0, 20, style));
  return createHash('sha1').update(pixels).digest('hex');
}

const labelled = (locale, word) => addCatalogue(locale, () => `picture-score = ${word}`);

it('a script that the font lacks gets English labels and numbers', () => {
  expect(drawn('点')).toBe(drawn('점'));
  expect(pictureLabels(labelled('zh-TW', '分數'))).toEqual(pictureLabels(english));
  expect(pictureLabels(labelled('hi', 'Score')).locale).toBe('en');
  expect(pictureLabels(labelled('uk', 'Бали їє')).score).toBe('Бали їє');
  expect(pictureLabels(labelled('cs', 'Skóre řů')).score).toBe('Skóre řů');
});

it.each([...catalogueSources().keys(), 'uk', 'cs'])(
  'the font has every character that pictures show in %s',
  (asked) => {
    const { locale, ...labels } = pictureLabels(translatorFor(asked));
    const numbers = [-1500, 1_234_567].flatMap((number) =>
      ['standard', 'compact'].map((notation) => number.toLocaleString(locale, { notation })),
    );
    const characters = [...new Set([...Object.values(labels), ...numbers].join(''))];
    expect(characters.filter((character) => drawn(character) === drawn('点'))).toEqual([]);
  },
);
