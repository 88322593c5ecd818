import type { Grid } from '../engine/grid.js';
import type { Budget } from './budget.js';
import { deepen, type Valued } from './deepen.js';
import { solve } from './general/exact.js';
import { GeneralSearch } from './general/search.js';
import { levelMirrorImages } from './general/symmetry.js';
import { downgrade, needsWeights } from './network/downgrade.js';
import { NetworkSearch } from './network/search.js';
import { type Weights, WeightsError } from './network/weights.js';
import type { Spawn } from './odds.js';

type Method = 'network' | 'general' | 'exact';

export interface Judged extends Valued {
  /** The share of the best move's value that this one gives up, from 0 to 1. */
  readonly loss: number;
}

export interface Judgement {
  readonly method: Method;
  /** How many player moves ahead the search saw; null when it saw to the end. */
  readonly depth: number | null;
  /** Every legal key, best first. */
  readonly moves: readonly Judged[];
}

/** Losses are a share of at least this value, so that moves in a game already lost are not called blunders. */
const LEAST_VALUE: Readonly<Record<Method, number>> = { network: 100_000, general: 0.02, exact: 1 };

/** Values the legal keys with the search that suits the board. */
export function judge(
  grid: Grid,
  odds: readonly Spawn[],
  budget: Budget,
  weights: Weights | null,
): Judgement {
  if (grid.length === 4) return withLosses('exact', null, solve(grid, odds));
  const words = needsWeights(grid) ? downgrade(grid) : null;
  if (words === null) {
    const { depth, moves } = deepen(new GeneralSearch(grid, odds, budget), budget);
    return withLosses('general', depth, levelMirrorImages(grid, moves));
  }
  if (weights === null) {
    throw new WeightsError("a 4×4 board of powers of two needs the coach's weights");
  }
  const { depth, moves } = deepen(new NetworkSearch(...words, odds, weights, budget), budget);
  return withLosses('network', depth, moves);
}

function withLosses(method: Method, depth: number | null, moves: readonly Valued[]): Judgement {
  const best = moves[0]?.value ?? 0;
  const whole = Math.max(Math.abs(best), LEAST_VALUE[method]);
  return {
    method,
    depth,
    moves: moves.map(({ key, value }) => ({ key, value, loss: Math.min(1, (best - value) / whole) })),
  };
}
