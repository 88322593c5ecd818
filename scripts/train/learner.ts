import {
  FEATURE_COUNT,
  FIVE_CELL_SIZE,
  findFeatures,
  TABLE_SIZE,
  WEIGHT_COUNT,
} from '../../src/coach/network/tuples.js';

export interface Network {
  /** How many cells of each tuple are in use. */
  cells: 5 | 6;
  readonly weights: Float32Array;
  /** For each weight, the sum of its errors and then the sum of their sizes. */
  readonly errors: Float32Array;
}

export function blankNetwork(): Network {
  return {
    cells: 5,
    weights: new Float32Array(WEIGHT_COUNT),
    errors: new Float32Array(2 * WEIGHT_COUNT),
  };
}

/** Adds the sixth cell without changing any board's value, and lets every weight learn afresh. */
export function widen(network: Network): void {
  if (network.cells === 6) {
    throw new Error('the network already has six cells a tuple');
  }
  for (let start = 0; start < WEIGHT_COUNT; start += FIVE_CELL_SIZE) {
    const table = start - (start % TABLE_SIZE);
    network.weights.copyWithin(start, table, table + FIVE_CELL_SIZE);
  }
  network.errors.fill(0);
  network.cells = 6;
}

export interface Learner {
  readonly value: (top: number, bottom: number) => number;
  /** Moves a board's value towards the target, and returns the new value. */
  readonly learn: (top: number, bottom: number, target: number) => number;
}

/** Temporal-coherence learning: a weight slows down as its errors start to cancel out. */
export function createLearner(network: Network, rate: number): Learner {
  const { cells, weights, errors } = network;
  const features = new Int32Array(FEATURE_COUNT);
  const mask = cells === 6 ? -1 : ~(TABLE_SIZE - FIVE_CELL_SIZE);
  const share = rate / FEATURE_COUNT;

  function value(top: number, bottom: number): number {
    findFeatures(top, bottom, features);
    let sum = 0;
    for (let i = 0; i < FEATURE_COUNT; i += 4) {
      sum +=
        (weights[(features[i] ?? 0) & mask] ?? 0) +
        (weights[(features[i + 1] ?? 0) & mask] ?? 0) +
        ((weights[(features[i + 2] ?? 0) & mask] ?? 0) + (weights[(features[i + 3] ?? 0) & mask] ?? 0));
    }
    return sum;
  }

  function learn(top: number, bottom: number, target: number): number {
    const before = value(top, bottom);
    const error = target - before;
    const size = Math.abs(error) + 1e-6;
    const step = error * share;
    let moved = 0;
    for (let i = 0; i < FEATURE_COUNT; i++) {
      const index = (features[i] ?? 0) & mask;
      const signed = (errors[2 * index] ?? 0) + error;
      const total = (errors[2 * index + 1] ?? 0) + size;
      const change = (step * Math.abs(signed)) / total;
      errors[2 * index] = signed;
      errors[2 * index + 1] = total;
      weights[index] = (weights[index] ?? 0) + change;
      moved += change;
    }
    return before + moved;
  }

  return { value, learn };
}
