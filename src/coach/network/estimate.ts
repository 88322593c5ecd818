import { hashWords } from '../memo.js';
import { offsetIn, recordOf, type Tables } from './sparse.js';
import { FEATURE_COUNT, findFeatures } from './tuples.js';
import { POINTS_PER_UNIT } from './weights.js';

const CACHE_BITS = 14;

// Different spawns often slide into the same board, so recent boards are cached: top, bottom and estimate.
const cache = new Int32Array(3 << CACHE_BITS);
let cachedFor: Tables | null = null;
const features = new Int32Array(FEATURE_COUNT);
const found = new Int32Array(FEATURE_COUNT);

/** The points that the network expects still to come, from a board that has just slid. */
export function estimate(tables: Tables, top: number, bottom: number): number {
  if (tables !== cachedFor) cache.fill(0);
  cachedFor = tables;
  const at = 3 * (hashWords(top, bottom) >>> (32 - CACHE_BITS));
  if (cache[at] !== top || cache[at + 1] !== bottom) {
    const { records } = tables;
    findFeatures(top, bottom, features);
    // Two loops are quicker than one, because the first one's reads from memory overlap.
    for (let i = 0; i < FEATURE_COUNT; i++) found[i] = recordOf(tables, features[i] ?? 0);
    let sum = 0;
    for (let i = 0; i < FEATURE_COUNT; i++) {
      const start = found[i] ?? 0;
      sum += records[start + offsetIn(records[start] ?? 0, features[i] ?? 0)] ?? 0;
    }
    cache[at] = top;
    cache[at + 1] = bottom;
    // However bad a board looks, it is better than a finished one.
    cache[at + 2] = Math.max(sum, 1) * POINTS_PER_UNIT;
  }
  return cache[at + 2] ?? 0;
}
