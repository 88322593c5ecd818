import { randomBytes } from 'node:crypto';
import { Keyv } from 'keyv';
import { reasonOf } from './errors.js';

/** What a record is wrapped in. A stock Keyv's `get` returns this. */
export interface Envelope {
  readonly rev: string;
  readonly version: number;
  readonly data: unknown;
}

/** An entry that exists: its envelope, or why it has none. */
export type Entry = { readonly revision: string } & (
  | { readonly envelope: Envelope }
  | { readonly damage: string }
);

/** A revision leads its entry, so that a commit can check it without parsing, even in a damaged one. */
export const REVISION_PREFIX = '{"value":{"rev":"';
export const REVISION_LENGTH = 16;
const HEAD = /^\{"value":\{"rev":"([0-9a-f]{16})/;
/** The revision of any entry that we did not write. */
export const FOREIGN_REVISION = 'foreign';

export function revisionOf(text: string): string {
  return HEAD.exec(text)?.[1] ?? FOREIGN_REVISION;
}

let unusedDigits = '';

/** Random rather than counted: a record that is deleted and made again must not repeat a revision. */
export function newRevision(): string {
  if (unusedDigits === '') unusedDigits = randomBytes(128 * REVISION_LENGTH).toString('hex');
  const revision = unusedDigits.slice(0, REVISION_LENGTH);
  unusedDigits = unusedDigits.slice(REVISION_LENGTH);
  return revision;
}

// Keyv's format is JSON, except that it escapes strings that start with a colon. Its serialiser is
// several times slower than the built-in one, so it is kept for the entries that may hold such a string.
const MAY_HOLD_ESCAPE = /[:[,\s]":/;
const stock = new Keyv() as unknown as {
  serialize(entry: unknown): string;
  deserialize(text: string): unknown;
};

export function makeEntry(envelope: Envelope): string {
  const text = JSON.stringify({ value: envelope });
  return MAY_HOLD_ESCAPE.test(text) ? stock.serialize({ value: envelope }) : text;
}

export function parseEntry(text: string): Entry {
  const revision = revisionOf(text);
  try {
    const parsed: unknown = MAY_HOLD_ESCAPE.test(text) ? stock.deserialize(text) : JSON.parse(text);
    const envelope = (parsed as { value?: Envelope | null } | null)?.value;
    if (envelope && Number.isInteger(envelope.version)) return { revision, envelope };
    return { revision, damage: 'it has no version' };
  } catch (error) {
    // The parser's own message quotes the text, which may hold a seed.
    return { revision, damage: error instanceof SyntaxError ? 'it is not JSON' : reasonOf(error) };
  }
}
