import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import {
  FluentBundle,
  FluentDateTime,
  FluentNumber,
  FluentResource,
  type FluentValue,
  type FluentVariable,
} from '@fluent/bundle';

/** A number is grouped and picks a plural, so a tile's value goes in as a string. A date is shown in UTC. */
export type Arguments = Readonly<Record<string, string | number | boolean | Date | null>>;

/** Gives a message of locales/ in one language. An unknown id or a missing argument throws. */
export interface Translator {
  /** On a hot path, a `cacheKey` that stands for all of `args` saves formatting the same text again. */
  (id: string, args?: Arguments, cacheKey?: string | number): string;
  /** The catalogue's own, which numbers, lists and dates follow. */
  readonly locale: string;
}

const ENGLISH = 'en';
const MAX_CACHED_PER_MESSAGE = 4096;
const FOLDER = join(dirname(createRequire(import.meta.url).resolve('#package')), 'locales');

const sources = new Map<string, () => string>();
const catalogues = new Map<string, Translator>();
const closest = new Map<string, Translator>();

/** Gives a message of one Fluent source, or the error that says why it cannot. */
export type Formatter = (id: string, args?: Arguments) => string | Error;

export function formatterOf(locale: string, source: string): Formatter {
  const bundle = new FluentBundle(locale, {
    useIsolating: false,
    functions: { ORDINAL: ordinal, ARTICLE: article },
  });
  bundle.addResource(new FluentResource(source));
  return (id, args = {}) => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) return new Error(`not in locales/${locale}`);
    const errors: Error[] = [];
    const text = bundle.formatPattern(pattern, variablesOf(args), errors);
    return errors[0] ?? text;
  };
}

/** `read` gives the Fluent source, and is not called until a message is wanted. */
export function addCatalogue(locale: string, read: () => string): Translator {
  let formatter: Formatter | undefined;
  const format = (id: string, args: Arguments): string => {
    const text = (formatter ??= formatterOf(locale, read()))(id, args);
    if (typeof text === 'string') return text;
    if (locale !== ENGLISH) return english(id, args);
    throw new Error(`message "${id}": ${text.message}`);
  };
  const cache: Record<string, Map<string | number, string>> = {};
  const translate = (id: string, args?: Arguments, cacheKey: string | number = ''): string => {
    if (args && cacheKey === '') return format(id, args);
    const texts = (cache[id] ??= new Map<string | number, string>());
    const text = texts.get(cacheKey) ?? format(id, args ?? {});
    if (texts.size < MAX_CACHED_PER_MESSAGE) texts.set(cacheKey, text);
    return text;
  };
  const translator = Object.assign(translate, { locale });
  sources.set(locale, read);
  catalogues.set(locale, translator);
  closest.clear();
  return translator;
}

/** Picks a variant as 1st, 2nd and 3rd do. This library's NUMBER drops the `type` option that would say so. */
function ordinal([place]: FluentValue[]): FluentNumber {
  const options: Intl.NumberFormatOptions & Intl.PluralRulesOptions = { type: 'ordinal' };
  return new FluentNumber(Number(place?.valueOf()), options);
}

/** English has “an” before a number that is spoken with a vowel first: an 8×8 board, an 11% risk. */
function article([figure]: FluentValue[], options: Record<string, FluentValue>): string {
  const a = options.case === 'capital' ? 'A' : 'a';
  return /^(8|1[18](\d{3})*(?!\d))/.test(String(figure?.valueOf())) ? `${a}n` : a;
}

function variablesOf(args: Arguments): Record<string, FluentVariable> {
  const variables: Record<string, FluentVariable> = {};
  for (const name in args) {
    const value = args[name];
    if (value instanceof Date) variables[name] = new FluentDateTime(value, { timeZone: 'UTC' });
    else if (typeof value === 'boolean') variables[name] = value ? 'yes' : 'no';
    else if (value !== undefined) variables[name] = value ?? 'none';
  }
  return variables;
}

/** English has a file for each part of the bot. Every other language is one file. */
export function englishSource(): string {
  // The notes for translators are in common.ftl, so that comes first.
  return [...new Set(['common.ftl', ...readdirSync(join(FOLDER, ENGLISH))])]
    .map((file) => readFileSync(join(FOLDER, ENGLISH, file), 'utf8'))
    .join('\n');
}

export const english = addCatalogue(ENGLISH, englishSource);
for (const file of readdirSync(FOLDER).filter((name) => name.endsWith('.ftl'))) {
  addCatalogue(basename(file, '.ftl'), () => readFileSync(join(FOLDER, file), 'utf8'));
}

/** Each catalogue's locale and a way to read it, English first. */
export function catalogueSources(): ReadonlyMap<string, () => string> {
  return sources;
}

/** The catalogue for a Discord locale: its own, else one with the same language and script, else English. */
export function translatorFor(locale: string | null | undefined): Translator {
  if (!locale) return english;
  const found =
    closest.get(locale) ??
    catalogues.get(locale) ??
    [...catalogues.values()].find((t) => writtenLanguage(t.locale) === writtenLanguage(locale)) ??
    english;
  closest.set(locale, found);
  return found;
}

function writtenLanguage(locale: string): string {
  const { language, script } = new Intl.Locale(locale).maximize();
  return `${language}-${script}`;
}
