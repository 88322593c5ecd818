import type { Grid } from './grid.js';
import { isKey, type Key, slide } from './moves.js';
import { type Random, seededRandom } from './random.js';
import { RULE_SETS, type RuleName, type RuleSet } from './rules.js';
import { spawn } from './spawn.js';

export interface Step {
  readonly grid: number[];
  readonly gained: number;
  /** The cell of the new tile. */
  readonly spawned: number;
}

/** A move and its spawn, or null if the move changes nothing. */
export function step(v: Grid, key: Key, rules: RuleSet, random: Random): Step | null {
  const { grid, changed, gained } = slide(v, key);
  return changed ? { grid, gained, spawned: spawn(grid, rules, random) } : null;
}

/** What fixes every spawn of a game. */
export interface Deal {
  readonly rules: RuleName;
  readonly seed: string;
}

export interface Position {
  readonly grid: Grid;
  readonly score: number;
  /** How many moves led here. */
  readonly moves: number;
  /** The cell of the newest tile, where it is known. */
  readonly spawned: number | null;
}

export function startPosition(grid: Grid): Position {
  return { grid, score: 0, moves: 0, spawned: null };
}

/** The position after a key in a seeded game, or null if the move is blocked. */
export function advance(deal: Deal, from: Position, key: Key): Position | null {
  const moves = from.moves + 1;
  const next = step(from.grid, key, RULE_SETS[deal.rules], seededRandom(deal.seed, moves));
  return next && { grid: next.grid, score: from.score + next.gained, moves, spawned: next.spawned };
}

/** Each position that the recorded keys lead to. Throws if one of them is not a move there. */
export function* replay(deal: Deal, from: Position, keys: string): Generator<Position> {
  let position = from;
  for (const key of keys) {
    const next = isKey(key) ? advance(deal, position, key) : null;
    if (next === null) {
      throw new RangeError(`move ${position.moves + 1} (${key}) cannot be played`);
    }
    position = next;
    yield position;
  }
}
