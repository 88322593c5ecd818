import { englishSource } from '../../src/text/catalogue.js';

export const ENGLISH_SOURCE = englishSource();

/** Comments, ids, variant keys, placeables and code spans, or else one letter of the text. */
const SYNTAX_OR_LETTER = /^#.*|^[\w-]+ =|^ +\*?\[\w+\]|\{[^{}\n]*(?:\}|->)|`[^`\n]+`|([a-z])/gim;

/** The English catalogue with Cyrillic letters for Latin ones. */
export const PSEUDO_SOURCE = ENGLISH_SOURCE.replace(SYNTAX_OR_LETTER, (match, letter) =>
  letter ? String.fromCharCode(0x430 + letter.toLowerCase().charCodeAt(0) - 0x61) : match,
);

/** The English words in a message's text, labels and alt text. Commands, timestamps and single keys are none. */
export function englishIn({ content, components, attachments }) {
  const labels = components.flatMap((row) => row.components.map(({ label }) => label));
  const text = [content, ...labels, ...attachments.map(({ description }) => description)].join('\n');
  return (
    text
      .replaceAll('```', '')
      .replaceAll(/`[^`\n]+`/g, '')
      .match(/[a-z]{2,}/gi) ?? []
  );
}
