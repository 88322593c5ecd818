const SLOT_BITS = 16;
const SLOT_WORDS = 4;
const DEPTH_BITS = 6;
const LAST_SEARCH = 2 ** (31 - DEPTH_BITS) - 1;

// One table serves every search on this thread: they are synchronous, and each sees only its own entries.
const words = new Int32Array(SLOT_WORDS << SLOT_BITS);
const values = new Float64Array(1 << SLOT_BITS);
let search = 0;

/** Forgets every position, so that no search depends on the ones before it. */
export function forgetAll(): void {
  search = (search % LAST_SEARCH) + 1;
  if (search === 1) {
    words.fill(0);
  }
}

/** Mixes 64 bits into 32, of which the highest are the best mixed. */
export function hashWords(high: number, low: number): number {
  return Math.imul(Math.imul(high, 0x9e3779b1) ^ low ^ (low >>> 15), 0x85ebca6b);
}

/** The value remembered for a 64-bit key at this depth, or -1. */
export function recall(high: number, low: number, depth: number): number {
  const slot = hashWords(high + depth, low) >>> (32 - SLOT_BITS);
  const at = slot * SLOT_WORDS;
  const found =
    words[at] === high && words[at + 1] === low && words[at + 2] === ((search << DEPTH_BITS) | depth);
  return found ? (values[slot] ?? -1) : -1;
}

export function remember(high: number, low: number, depth: number, value: number): void {
  const slot = hashWords(high + depth, low) >>> (32 - SLOT_BITS);
  const at = slot * SLOT_WORDS;
  words[at] = high;
  words[at + 1] = low;
  words[at + 2] = (search << DEPTH_BITS) | depth;
  values[slot] = value;
}
