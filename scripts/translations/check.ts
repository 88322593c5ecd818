import { type Formatter, formatterOf } from '../../src/text/catalogue.js';
import { type Catalogue, Usage } from './messages.js';
import { categoriesOf, isPluralKey, isWordKey, samplesFor } from './samples.js';
import { limitOf, textProblems, widthOf } from './text-rules.js';

/** What a button that has a row to itself can show on a phone. */
const WHOLE_ROW = 36;
/** `# Width: 27 with button-share, button-review` is the room for a label and its neighbours in a row. */
const WIDTH = /^Width: (\d+)(?: with (.+))?$/gm;

export interface Report {
  /** Each starts with a line number or a message's id. */
  readonly problems: readonly string[];
  readonly missing: readonly string[];
  /** Rounded down, so that 100 means that nothing is missing. */
  readonly percent: number;
}

/** Checks a catalogue against English, which may be checked against itself. */
export function check(english: Catalogue, catalogue: Catalogue): Report {
  const formatEnglish = formatterOf(english.locale, english.source);
  const format = formatterOf(catalogue.locale, catalogue.source);

  function* problemsOf(id: string): Generator<string, void, void> {
    const original = english.messages.get(id);
    if (!original) return yield 'is not a message in locales/en';
    const [wanted, found] = [new Usage(english, id), new Usage(catalogue, id)];
    const inArguments = [...argumentProblems(wanted, found, catalogue.locale)];
    if (inArguments.length > 0) return yield* inArguments;
    const limit = limitOf(id, original.comment?.content ?? '');
    for (const args of samplesFor(wanted, found, limit <= 150)) {
      const text = format(id, args);
      if (text instanceof Error) return yield text.message;
      yield* textProblems({ id, args, english: String(formatEnglish(id, args)), text }, limit);
    }
  }

  const problems = [...catalogue.messages.keys()].flatMap((id) =>
    [...new Set(problemsOf(id))].map((problem) => `${id}: ${problem}`),
  );
  const missing = [...english.messages.keys()].filter((id) => !catalogue.messages.has(id));
  return {
    problems: [...catalogue.syntaxErrors, ...problems, ...widthProblems(english, formatEnglish, format)],
    missing,
    percent: Math.floor(100 - (100 * missing.length) / english.messages.size),
  };
}

function* argumentProblems(wanted: Usage, found: Usage, locale: string): Generator<string, void, void> {
  for (const name of wanted.printed) if (!found.printed.has(name)) yield `has lost {$${name}}`;
  for (const name of found.variables)
    if (!wanted.variables.has(name)) yield `has {$${name}}, which English lacks`;
  for (const { variable, keys, defaultKey } of wanted.selects) {
    const own = found.selects.filter((select) => select.variable === variable);
    for (const key of keys)
      if (!isPluralKey(key) && !own.some((select) => select.keys.includes(key)))
        yield `lacks the variant [${key}] of $${variable}`;
    if (keys.some(isWordKey) && own.length > 0 && !own.some((select) => select.defaultKey === defaultKey))
      yield `needs *[${defaultKey}] as the default of $${variable}`;
  }
  for (const select of found.selects) {
    const { variable, keys } = select;
    const known = wanted.selects.flatMap((other) => (other.variable === variable ? other.keys : []));
    for (const key of keys)
      if (isWordKey(key) && !known.includes(key)) yield `has the variant [${key}], which English lacks`;
    if (!keys.some((key) => key !== 'other' && isPluralKey(key)) && !isBarePlural(keys)) continue;
    for (const category of categoriesOf(locale, select))
      if (!keys.includes(category)) yield `lacks the plural category [${category}] of $${variable}`;
  }
}

function isBarePlural(keys: readonly string[]): boolean {
  return keys.length === 1 && keys[0] === 'other';
}

function* widthProblems(
  english: Catalogue,
  formatEnglish: Formatter,
  format: Formatter,
): Generator<string, void, void> {
  const labelOf = (id: string): string | Error => {
    const usage = new Usage(english, id);
    const [args] = samplesFor(usage, usage, true);
    const label = format(id, args);
    return typeof label === 'string' ? label : formatEnglish(id, args);
  };
  for (const [id, { comment }] of english.messages) {
    const rows = [...(comment?.content ?? '').matchAll(WIDTH)].map(([, room, others]) => ({
      room: Number(room),
      ids: [id, ...(others?.split(', ') ?? [])],
    }));
    for (const { room, ids } of id.startsWith('button-') && rows.length === 0
      ? [{ room: WHOLE_ROW, ids: [id] }]
      : rows) {
      const labels = ids.map(labelOf);
      const width = Math.round(labels.reduce((sum, label) => sum + widthOf(String(label)), 0));
      if (labels.some((label) => label instanceof Error))
        yield `${id}: its Width comment names an unknown message`;
      else if (width > room)
        yield `${ids.join(' + ')}: "${labels.join('" + "')}" is ${width} wide, and a phone's row has room for ${room}`;
    }
  }
}
