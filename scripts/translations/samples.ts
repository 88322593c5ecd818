import type { Arguments } from '../../src/text/catalogue.js';
import type { Select, Usage } from './messages.js';

const PLURAL_CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];
/** Between them, these fall in every plural category that a count in the bot does. 21 is `one` in Russian. */
const COUNTS = [1, 2, 3, 21, 128];
/** How long an argument can be, if it is more than a word or a number. A mention has 22 characters. */
const LENGTHS: Readonly<Record<string, number>> = {
  channels: 600,
  players: 450,
  reason: 400,
  problem: 350,
  zones: 200,
  title: 200,
  text: 120,
  fileName: 120,
  game: 60,
  player: 40,
};
const USUAL_LENGTH = 22;
/** Labels take only numbers. */
const LABEL_NUMBER = 3;

export function isPluralKey(key: string): boolean {
  return PLURAL_CATEGORIES.includes(key);
}

/** A key that the bot passes as it is, such as `none` or `won`. */
export function isWordKey(key: string): boolean {
  return !isPluralKey(key) && Number.isNaN(Number(key));
}

/** The plural categories of whole numbers up to 1,000. Some languages have more, for fractions and millions. */
export function categoriesOf(locale: string, { isOrdinal }: Select): Set<string> {
  const rules = new Intl.PluralRules(locale, { type: isOrdinal ? 'ordinal' : 'cardinal' });
  return new Set(Array.from({ length: 1001 }, (_, count) => rules.select(count)));
}

/** Stands for an argument's text. It has no letter, digit or markup, and is told from the others by its symbol. */
function filler(name: string, index: number): string {
  return String.fromCodePoint(0x2801 + index).repeat(LENGTHS[name] ?? USUAL_LENGTH);
}

/** Sets of arguments that reach every variant of a message, in English and in its translation. */
export function samplesFor(english: Usage, translated: Usage, isLabel: boolean): Arguments[] {
  const valuesOf = (name: string, index: number): Arguments[string][] => {
    if (english.dates.has(name)) return [new Date('2026-09-28')];
    const keysIn = ({ selects }: Usage): string[] =>
      selects.flatMap(({ variable, keys }) => (variable === name ? keys : []));
    const keys = keysIn(english);
    if (keys.some(isWordKey))
      return [...new Set(keys)].map((key) => (key === 'other' ? filler(name, index) : key));
    if (keys.length + keysIn(translated).length > 0)
      return [...new Set([...keys.filter((key) => !isPluralKey(key)).map(Number), ...COUNTS])];
    return [isLabel ? LABEL_NUMBER : filler(name, index)];
  };
  return [...english.variables].reduce<Arguments[]>(
    (samples, name, index) =>
      samples.flatMap((sample) => valuesOf(name, index).map((value) => ({ ...sample, [name]: value }))),
    [{}],
  );
}
