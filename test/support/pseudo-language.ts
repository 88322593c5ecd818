import { parse, serialize, Transformer } from '@fluent/syntax';
import { addCatalogue, englishSource } from '../../src/text/catalogue.js';

/** Adds the English catalogue under another locale, with letters from `first` onwards for Latin ones. Code is kept. */
function addPseudoLanguage(locale, first) {
  const shift = (match, letter) =>
    letter
      ? String.fromCharCode(first.charCodeAt(0) + ((letter.toLowerCase().charCodeAt(0) - 0x61) % 24))
      : match;
  class Shifter extends Transformer {
    visitTextElement(node) {
      return Object.assign(node, { value: node.value.replace(/`[^`\n]+`|([a-z])/gi, shift) });
    }
  }
  return addCatalogue(locale, () => serialize(new Shifter().visit(parse(englishSource()))));
}

// Two languages that a test can tell from each other, and from English, by any letter. Import this file before the
// commands, which list the languages as they load.
export const cyrillic = addPseudoLanguage('bg', 'а');
export const greek = addPseudoLanguage('el', 'α');

/** All that a message shows in words: its text, its labels and its alt text. */
function wordsIn({ content, components, attachments }) {
  const labels = components.flatMap((row) =>
    row.components.flatMap(({ label, placeholder, options = [] }) => [
      label,
      placeholder,
      ...options.flatMap((option) => [option.label, option.description]),
    ]),
  );
  return [content, ...labels, ...attachments.map(({ description }) => description)].join('\n');
}

/** The English words in a message. Commands, addresses, emojis, single keys and the values of options are none. */
export function englishIn(message) {
  return (
    wordsIn(message)
      .replaceAll('```', '')
      .replaceAll(/`[^`\n]+`|https:\S+|<:\w+:\d+>|\b(twos|quick|original|spoken|box|tiles|both)\b/g, '')
      .match(/[a-z]{2,}/gi) ?? []
  );
}

/** The scripts of a message's words, such as "Greek". More than one means that languages are mixed. */
export function scriptOf(message) {
  const scripts = ['Cyrillic', 'Greek'].filter((script) =>
    new RegExp(`\\p{sc=${script}}`, 'u').test(wordsIn(message)),
  );
  return [...scripts, ...(englishIn(message).length > 0 ? ['English'] : [])].join(' and ');
}
