import { MersenneTwister19937 } from 'random-js';
import { type Random, randomFromWords } from './random.js';

/** The draws that Python 3 makes after `random.seed(seed)`. */
export function pythonRandom(seed: bigint): Random {
  // Python drops the sign, and cuts the rest into 32-bit words, lowest first.
  const words: number[] = [];
  let rest = seed < 0n ? -seed : seed;
  do {
    words.push(Number(BigInt.asIntN(32, rest)));
    rest >>= 32n;
  } while (rest > 0n);
  const twister = MersenneTwister19937.seedWithArray(words);
  return randomFromWords(() => twister.next());
}
