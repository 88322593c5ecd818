import { type Analysis, analyse } from '../coach/analyse.js';
import { HINT_LIMIT } from '../coach/budget.js';
import type { Tables } from '../coach/network/sparse.js';
import { loadTables, shippedPath, type Weights, WeightsError } from '../coach/network/weights.js';
import { type Grade, gradeMoves } from '../coach/review.js';
import type { Grid } from '../engine/grid.js';
import { isKey } from '../engine/moves.js';
import { type Deal, type Position, replay } from '../engine/play.js';
import type { RuleName } from '../engine/rules.js';
import { WorkerError } from './errors.js';

export async function weights(): Promise<Weights> {
  return { main: await shipped('coach'), endgame: null };
}

export function endgame(): Promise<Tables> {
  return shipped('endgame');
}

async function shipped(name: 'coach' | 'endgame'): Promise<Tables> {
  try {
    return await loadTables(shippedPath(name));
  } catch (error) {
    throw error instanceof WeightsError ? new WorkerError('no-weights', error.message) : error;
  }
}

export function hint(request: { grid: Grid; rules: RuleName; weights: Weights | null }): Analysis {
  return analyse(request.grid, request.rules, HINT_LIMIT, request.weights);
}

export interface GradedMove extends Grade {
  readonly move: number;
  /** The score after it. */
  readonly score: number;
}

/** Grades a run of moves. The seed only rebuilds the positions: the coach is handed nothing but grids. */
export function grade(request: {
  deal: Deal;
  from: Position;
  keys: string;
  weights: Weights | null;
}): GradedMove[] {
  const { deal, from, keys } = request;
  const after = [...replay(deal, from, keys)];
  const played = Array.from(keys)
    .filter(isKey)
    .map((key, index) => ({ key, grid: (after[index - 1] ?? from).grid }));
  return gradeMoves(played, deal.rules, request.weights).map((graded, index) => ({
    ...graded,
    move: from.moves + index + 1,
    score: after[index]?.score ?? 0,
  }));
}
