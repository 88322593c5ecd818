import type { Grid } from '../engine/grid.js';
import type { Key } from '../engine/moves.js';
import type { RuleName } from '../engine/rules.js';
import { Budget } from './budget.js';
import { judge } from './judge.js';
import { needsWeights } from './network/downgrade.js';
import type { Weights } from './network/weights.js';
import { oddsOf } from './odds.js';
import { type Verdict, verdictOf } from './verdict.js';

// A review is limited by depth and work, not by time, so that a game gets the same review on every machine.
const NETWORK_DEPTH = 3;
const GENERAL_DEPTH = 6;
const GENERAL_WORK = 120_000;

/** A move that loses this share of the position's value has an accuracy of 50%. */
const HALF_MARKS_LOSS = 0.002;
const WORST_COUNT = 3;

export interface PlayedMove {
  /** The position before the move. */
  readonly grid: Grid;
  readonly key: Key;
}

export interface Grade {
  readonly played: Key;
  readonly best: Key;
  /** The share of the position's value that the move lost, from 0 to 1. */
  readonly loss: number;
  /** True if no other key was legal. */
  readonly forced: boolean;
}

export interface WorstMove extends Grade {
  /** The first move is 1. */
  readonly move: number;
  readonly verdict: Verdict;
}

export interface Review {
  /** From 0 to 100, over the moves that had a choice. */
  readonly accuracy: number;
  readonly counts: Readonly<Record<Verdict, number>>;
  /** Up to three, worst first; a best move is never among them. */
  readonly worst: readonly WorstMove[];
}

/** Grades each move by itself, so a game may be cut into batches anywhere. */
export function gradeMoves(moves: readonly PlayedMove[], rules: RuleName, weights: Weights | null): Grade[] {
  const odds = oddsOf(rules);
  return moves.map(({ grid, key }, index) => {
    const budget = needsWeights(grid)
      ? new Budget({ depth: NETWORK_DEPTH })
      : new Budget({ depth: GENERAL_DEPTH }, GENERAL_WORK);
    const choices = judge(grid, odds, budget, weights).moves;
    const [best] = choices;
    const played = choices.find((choice) => choice.key === key);
    if (best === undefined || played === undefined) {
      throw new RangeError(`move ${index + 1} of the batch (${key}) cannot be played`);
    }
    return { played: key, best: best.key, loss: played.loss, forced: choices.length === 1 };
  });
}

/** Sums up the grades of a whole game, given in the order played. */
export function summarise(grades: readonly Grade[]): Review {
  const judged = grades.map((grade, index) => ({
    ...grade,
    move: index + 1,
    verdict: verdictOf(grade.loss),
  }));
  const counts = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  for (const { verdict } of judged) {
    counts[verdict]++;
  }
  const worst = judged
    .filter(({ verdict }) => verdict !== 'best')
    .sort((one, other) => other.loss - one.loss)
    .slice(0, WORST_COUNT);
  return { accuracy: accuracyOf(grades), counts, worst };
}

function accuracyOf(grades: readonly Grade[]): number {
  const marks = grades.filter(({ forced }) => !forced).map(({ loss }) => 100 / (1 + loss / HALF_MARKS_LOSS));
  return marks.length === 0 ? 100 : marks.reduce((sum, mark) => sum + mark) / marks.length;
}
