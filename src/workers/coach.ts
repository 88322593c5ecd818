import { type Analysis, analyse } from '../coach/analyse.js';
import { HINT_LIMIT } from '../coach/budget.js';
import { loadWeights, type Weights, WeightsError } from '../coach/network/weights.js';
import { type Grade, gradeMoves, type Review, summarise } from '../coach/review.js';
import type { Grid } from '../engine/grid.js';
import { isKey } from '../engine/moves.js';
import { type Deal, type Position, replay } from '../engine/play.js';
import type { RuleName } from '../engine/rules.js';
import type { Chart } from '../render/pictures/chart.js';
import { WorkerError } from './errors.js';
import { ifCanvas } from './with-canvas.js';

export async function weights(): Promise<Weights> {
  try {
    return await loadWeights();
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

export interface Summary extends Pick<Review, 'accuracy' | 'counts' | 'worst'> {
  /** Null where canvas is not installed. */
  readonly chart: Uint8Array | null;
}

/** Sums up consecutive moves, which keep their numbers in the game. */
export async function summary(request: {
  moves: readonly GradedMove[];
  labels: Chart['labels'];
}): Promise<Summary> {
  const { moves, labels } = request;
  const { accuracy, counts, worst: found } = summarise(moves);
  const skipped = (moves[0]?.move ?? 1) - 1;
  const worst = found.map((slip) => ({ ...slip, move: slip.move + skipped }));
  const picture = await ifCanvas(() => import('../render/pictures/chart.js'));
  const chart = picture?.chartPng({ points: moves, marked: worst.map(({ move }) => move), labels }) ?? null;
  return { accuracy, counts, worst, chart };
}
