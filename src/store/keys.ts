import type { Position, Span } from './backend.js';
import type { IndexHit, Range } from './store.js';

/** Keyv's namespace. On Redis it starts every key, so the database can be shared. */
export const NAMESPACE = '2048';

const MAX_NAME_LENGTH = 512;
/** SQLite cuts text at a NUL, and UTF-8 cannot hold half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

/** One below the lowest score, so it comes before every entry. */
export const INDEX_START: Position = [-(2 ** 53), ''];
export const INDEX_END: Position = [2 ** 53, ''];

export function keyOf(kind: { readonly name: string }, id: string): string {
  return `${kind.name}:${id}`;
}

export function isStorableName(name: string): boolean {
  return name !== '' && name.length <= MAX_NAME_LENGTH && !UNSTORABLE.test(name);
}

export function hitAt([score, key]: Position): IndexHit {
  const colon = key.indexOf(':');
  return { kind: key.slice(0, colon), id: key.slice(colon + 1), score };
}

function startOfScore(score: number): Position {
  return [Math.min(Math.max(score, INDEX_START[0]), INDEX_END[0]), ''];
}

export function spanOf(range: Range): Span {
  const { min = -Infinity, max = Infinity, descending = false, after, offset = 0, limit } = range;
  if (![offset, limit].every((n) => Number.isSafeInteger(n) && n >= 0)) {
    throw new RangeError(`a range needs a whole offset and limit, not ${offset} and ${limit}`);
  }
  if (Number.isNaN(min) || Number.isNaN(max) || (after && !Number.isSafeInteger(after.score))) {
    throw new RangeError('a bound of the range is not a score');
  }
  let from = startOfScore(Math.ceil(min));
  let to = startOfScore(Math.floor(max) + 1);
  if (after) {
    const key = keyOf({ name: after.kind }, after.id);
    if (descending && after.score <= max) to = [after.score, key];
    // No key holds a NUL, so this is the very next one.
    if (!descending && after.score >= min) from = [after.score, `${key}\u0001`];
  }
  return { from, to, descending, offset, limit };
}
