import { FIVE_CELL_SIZE, TABLE_SIZE, WEIGHT_COUNT } from '../../src/coach/network/tuples.js';
import { POINTS_PER_UNIT } from '../../src/coach/network/weights.js';
import type { Network } from './learner.js';

/** At coarseness 1, a weight with this much summed error is kept to the nearest unit. */
const WELL_USED = 1e6;
/** Below a half, so that doubtful amounts round towards 0, which costs nothing to store. */
const ROUND_UP = 0.35;

/**
 * Splits the weights into what the first five cells decide and the sixth's corrections. The less a
 * weight was used in training, the more roughly it is kept; its summed error stands for its use.
 */
export function quantise(network: Network, coarseness: number): [base: Int16Array, corrections: Int16Array] {
  const base = new Int16Array(WEIGHT_COUNT);
  const corrections = new Int16Array(WEIGHT_COUNT);
  const span = network.cells === 6 ? TABLE_SIZE : FIVE_CELL_SIZE;
  const unitsAt = (index: number): number => (network.weights[index] ?? 0) / POINTS_PER_UNIT;
  const useAt = (index: number): number => network.errors[2 * index + 1] ?? 0;

  function round(units: number, use: number): number {
    if (use === 0) {
      return 0;
    }
    const step = 2 ** Math.max(0, Math.round(Math.log2((coarseness * WELL_USED) / use) / 2));
    return Math.sign(units) * step * Math.floor(Math.abs(units) / step + ROUND_UP);
  }

  for (let table = 0; table < WEIGHT_COUNT; table += TABLE_SIZE) {
    for (let first = table; first < table + FIVE_CELL_SIZE; first++) {
      let sum = 0;
      let votes = 0;
      let use = (coarseness * WELL_USED) / 1000 + 1;
      for (let index = first; index < table + span; index += FIVE_CELL_SIZE) {
        const vote = Math.sqrt(Math.sqrt(useAt(index) + 1));
        sum += vote * unitsAt(index);
        votes += vote;
        use += useAt(index);
      }
      const shared = round(sum / votes, use);
      base[first] = shared;
      for (let index = first; index < table + span; index += FIVE_CELL_SIZE) {
        corrections[index] = round(unitsAt(index) - shared, useAt(index));
      }
    }
  }
  return [base, corrections];
}
