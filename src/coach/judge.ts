import type { Grid } from '../engine/grid.js';
import type { Budget } from './budget.js';
import { deepen, type Valued } from './deepen.js';
import { solve } from './general/exact.js';
import { GeneralSearch } from './general/search.js';
import { levelMirrorImages } from './general/symmetry.js';
import { asEndgame, downgrade, needsWeights } from './network/downgrade.js';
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

/** The endgame's network plays a board badly if it expects fewer points than this, so the main one takes it. */
const HOPEFUL_ENDGAME = 12_000;

/** Values the legal keys with the search that suits the board. */
export function judge(
  grid: Grid,
  odds: readonly Spawn[],
  budget: Budget,
  weights: Weights | null,
): Judgement {
  if (grid.length === 4) return { method: 'exact', depth: null, moves: withLosses(solve(grid, odds), 1) };
  const board = needsWeights(grid) ? downgrade(grid) : null;
  if (board === null) {
    const search = new GeneralSearch(grid, odds, budget);
    const { depth, moves } = deepen(search, budget);
    return { method: 'general', depth, moves: withLosses(levelMirrorImages(grid, moves), search.leastValue) };
  }
  if (weights === null) {
    throw new WeightsError("a 4×4 board of powers of two needs the coach's weights");
  }
  const search =
    endgameSearch(grid, odds, weights, budget) ?? new NetworkSearch(board, odds, weights, budget);
  const { depth, moves } = deepen(search, budget);
  return { method: 'network', depth, moves: withLosses(moves, search.leastValue) };
}

function endgameSearch(
  grid: Grid,
  odds: readonly Spawn[],
  weights: Weights,
  budget: Budget,
): NetworkSearch | null {
  const board = asEndgame(grid);
  const search = board && new NetworkSearch(board, odds, weights, budget);
  return search?.moves.some((move) => search.valueAt(move, 2) >= HOPEFUL_ENDGAME) ? search : null;
}

function withLosses(moves: readonly Valued[], leastValue: number): Judged[] {
  const best = moves[0]?.value ?? 0;
  const whole = Math.max(Math.abs(best), leastValue);
  return moves.map(({ key, value }) => ({ key, value, loss: Math.min(1, (best - value) / whole) }));
}
