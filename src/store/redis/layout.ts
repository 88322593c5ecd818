import type { Position } from '../backend.js';
import { NAMESPACE } from '../keys.js';

/** @keyv/redis puts two colons after the namespace, so the keys with one cannot clash with a record. */
export const RECORD = `${NAMESPACE}::`;
/** A sorted set for each index. */
export const INDEX = `${NAMESPACE}:index:`;
/** A hash for each indexed record, from the name of an index to the record's score in it. */
export const ENTRIES = `${NAMESPACE}:entries:`;
export const FORMAT = `${NAMESPACE}:format`;
/** The set of the backups that are running, each the key of a hash. */
export const BACKUPS = `${NAMESPACE}:backups`;

const SCORE_DIGITS = 15;
const SCORE_SHIFT = 2n ** 53n;

/** Text that sorts as the scores do. Redis cannot seek to a key among equal scores of its own. */
export function makeScore(score: number): string {
  return (BigInt(score) + SCORE_SHIFT).toString(16).padStart(SCORE_DIGITS, '0');
}

export function parseScore(text: string): number {
  return Number(BigInt(`0x${text}`) - SCORE_SHIFT);
}

export function makeMember([score, key]: Position): string {
  return makeScore(score) + key;
}

export function parseMember(member: string): Position {
  return [parseScore(member.slice(0, SCORE_DIGITS)), member.slice(SCORE_DIGITS)];
}
