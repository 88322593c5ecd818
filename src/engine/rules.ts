import { bestTile, type Grid } from './grid.js';

export const RULE_NAMES = ['twos', 'original', 'quick'] as const;
export type RuleName = (typeof RULE_NAMES)[number];

export interface RuleSet {
  /** A spawn is one of these, each as likely as the next. */
  readonly spawns: readonly number[];
  /** `corner` is a 2 at the bottom right; `spawns` is two spawned tiles. */
  readonly start: 'corner' | 'spawns';
  /** The tile that is announced; play goes on after it. */
  readonly goal: number | null;
  /** How a spawn finds its cell: one draw among the empty ones, or a row and a column until empty. */
  readonly placement: 'among-empty' | 'redraw';
}

export const RULE_SETS: Readonly<Record<RuleName, RuleSet>> = {
  twos: { spawns: [2], start: 'corner', goal: null, placement: 'among-empty' },
  original: { spawns: [2, 2, 2, 2, 2, 2, 2, 2, 2, 4], start: 'spawns', goal: 2048, placement: 'among-empty' },
  quick: { spawns: [2, 2, 2, 2, 2, 4], start: 'spawns', goal: 32, placement: 'redraw' },
};

export const DEFAULT_RULES: RuleName = 'twos';
export const DEFAULT_SIDE = 4;

export function isRuleName(text: string): text is RuleName {
  return RULE_NAMES.some((name) => name === text);
}

export function hasReachedGoal(v: Grid, rules: RuleSet): boolean {
  return rules.goal !== null && bestTile(v) >= rules.goal;
}
