import type { SortKey, IndexPage } from './backend.js';
import type { IndexHit, Range } from './store.js';

const MAX_NAME_LENGTH = 512;
/** SQLite cuts text at a NUL, and UTF-8 cannot hold half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

/** Just beyond every safe integer, and so every score. */
const SCORE_BOUND = 2 ** 53;

export function keyOf(kind: { readonly name: string }, id: string): string {
  return `${kind.name}:${id}`;
}

export function isStorableName(name: string): boolean {
  return name !== '' && name.length <= MAX_NAME_LENGTH && !UNSTORABLE.test(name);
}

export function hitAt([score, key]: SortKey): IndexHit {
  const colon = key.indexOf(':');
  return { kind: key.slice(0, colon), id: key.slice(colon + 1), score };
}

function startOfScore(score: number): SortKey {
  return [Math.min(Math.max(score, -SCORE_BOUND), SCORE_BOUND), ''];
}

export function indexPageOf(range: Range): IndexPage {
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
    // No key holds a NUL, so no key lies between the last hit's and this one.
    if (!descending && after.score >= min) from = [after.score, `${key}\u0001`];
  }
  return { from, to, descending, offset, limit };
}
