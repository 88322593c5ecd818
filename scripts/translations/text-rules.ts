import type { Arguments } from '../../src/text/catalogue.js';

/** One message with one set of arguments, in English and in the language that is checked. */
export interface Rendering {
  readonly id: string;
  readonly args: Arguments;
  readonly english: string;
  readonly text: string;
}

/** Discord's limits, by how an id starts. A comment such as `# Limit: 45` names any other. */
const LIMITS: readonly [RegExp, number][] = [
  [/^(command|option|choice)-/, 100],
  [/^menu-/, 32],
  [/^button-/, 80],
  [/^choose-/, 150],
];
const MESSAGE_LIMIT = 2000;

const WIDE = /[\p{sc=Han}\p{sc=Hangul}\u3000-\u30FF\uFF01-\uFF60\p{Emoji_Presentation}]/gu;

/** Each must occur as often in a translation as in English. */
const MARKUP: Readonly<Record<string, RegExp>> = {
  'line breaks': /\n/g,
  '** marks': /\*\*/g,
  'lines that start with "-# "': /^-# /gm,
  'lines that start with "- "': /^- /gm,
  'lines that start as a heading, a quotation or a box': /^(#+ |>|\||\+-)/gm,
  'links, as in [text](address)': /\[[^\]]+\]\(/g,
  backticks: /`/g,
  '▸ marks': /▸/g,
};
/** Code, commands and emoji are the same in every language. */
const KEPT = /```.*?```|`[^`\n]+`|\p{Extended_Pictographic}/gsu;
/** What a member typed. At the start of a line, Discord could take it for a list. */
const TYPED = ['title', 'reason', 'host'];

const COUNT_PART = /^(?=.*\p{L})[^·\n]*$/u;
const NO_NUMBER_OR_LIST = /^(?=.*\p{L})[^\d,、，.。:：\n]{1,40}$/u;
/** The board file reader knows no words, so a copied board reads back only if these keep their shape. */
const SHAPES: Readonly<Record<string, [holds: (rendering: Rendering) => boolean, rule: string]>> = {
  'board-score': [
    ({ text, args }) => isCount(text, args.score),
    'needs a letter, the number in digits, and no ·',
  ],
  moves: [({ text, args }) => isCount(text, args.moves), 'needs a letter, the number in digits, and no ·'],
  'spoken-row': [
    ({ text, args }) =>
      new RegExp(
        `^(?=[^:：]*\\p{L})[^\\d:：]{0,20}${String(args.row)}[^\\d:：]{0,20}[:：] ?${String(args.cells)}[.。]$`,
        'u',
      ).test(text),
    'needs a short label with a letter and $row, then : or ：, $cells, and . or 。',
  ],
  'spoken-empty': [({ text }) => NO_NUMBER_OR_LIST.test(text), 'needs letters, and no digits or punctuation'],
  'spoken-empty-row': [
    ({ text }) => NO_NUMBER_OR_LIST.test(text),
    'needs letters, and no digits or punctuation',
  ],
  'share-heading': [startsWithPlayer, 'must start with $player'],
  'share-heading-titled': [startsWithPlayer, 'must start with $player'],
  'result-heading': [startsWithPlayer, 'must start with $player'],
  'result-heading-titled': [startsWithPlayer, 'must start with $player'],
};

function isCount(text: string, count: unknown): boolean {
  return COUNT_PART.test(text) && text.includes(String(count));
}

function startsWithPlayer({ text, args }: Rendering): boolean {
  return text.startsWith(String(args.player));
}

/** In Latin letters. A Chinese, Japanese or Korean character is as wide as two, and a button is never narrower than five. */
export function widthOf(label: string): number {
  const cyrillic = label.match(/\p{sc=Cyrillic}/gu)?.length ?? 0;
  return Math.max(5, label.normalize().replaceAll(WIDE, '..').length + cyrillic / 10);
}

export function limitOf(id: string, comment: string): number {
  return Number(
    /^Limit: (\d+)/m.exec(comment)?.[1] ?? LIMITS.find(([start]) => start.test(id))?.[1] ?? MESSAGE_LIMIT,
  );
}

export function* textProblems(rendering: Rendering, limit: number): Generator<string> {
  const { id, args, english, text } = rendering;
  if (text.length > limit) yield `is longer than Discord's limit of ${limit} characters`;
  if (text.trim() === '') yield 'is empty';
  else if (/\p{L}/u.test(english) && !/[\p{L}\u2800-\u28FF]/u.test(text)) yield 'needs at least one letter';
  for (const [name, value] of Object.entries(args)) {
    // A word may stand for 1, and a key such as `none` may be a word of the English text.
    if (value === 1 || value instanceof Date || /^[a-z-]+$/.test(String(value))) continue;
    const shown = String(value);
    if (english.includes(shown) && !text.includes(shown)) yield `a variant has lost {$${name}}`;
    const startsLine = (whole: string): boolean => `\n${whole}`.includes(`\n${shown}`);
    if (TYPED.includes(name) && startsLine(text) && !startsLine(english))
      yield `must not start a line with {$${name}}`;
  }
  for (const [name, pattern] of Object.entries(MARKUP)) {
    const [wanted, found] = [english, text].map((each) => each.match(pattern)?.length ?? 0);
    if (found !== wanted) yield `has ${found} ${name}, and English has ${wanted}`;
  }
  for (const kept of english.match(KEPT) ?? []) if (!text.includes(kept)) yield `must keep ${kept} as it is`;
  const [, value] = /^choice-\w+-(\w+)$/.exec(id) ?? [];
  if (english.startsWith(`${value}: `) && !new RegExp(`^${value}\\s?[:：]`).test(text))
    yield `must start with "${value}:", which is what players type`;
  const shape = SHAPES[id];
  if (shape && !shape[0](rendering)) yield `${shape[1]}, so that a copied board reads back`;
}
