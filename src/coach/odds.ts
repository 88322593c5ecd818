import { RULE_SETS, type RuleName } from '../engine/rules.js';

export interface Spawn {
  readonly tile: number;
  readonly chance: number;
}

/** The tiles that a rule set spawns, likeliest first. */
export function oddsOf(rules: RuleName): Spawn[] {
  const { spawns } = RULE_SETS[rules];
  return [...new Set(spawns)]
    .map((tile) => ({ tile, chance: spawns.filter((other) => other === tile).length / spawns.length }))
    .sort((one, other) => other.chance - one.chance);
}
