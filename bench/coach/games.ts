import type { Grid } from '../../src/engine/grid.js';
import type { Key } from '../../src/engine/moves.js';
import { advance, type Deal, type Position, startPosition } from '../../src/engine/play.js';
import { seededRandom } from '../../src/engine/random.js';
import { RULE_SETS } from '../../src/engine/rules.js';
import { startGrid } from '../../src/engine/spawn.js';

/** Plays a seeded game on the real engine until `choose` gives null. */
export function playGame(side: number, deal: Deal, choose: (grid: Grid) => Key | null): Position {
  let position = startPosition(startGrid(side, RULE_SETS[deal.rules], seededRandom(deal.seed, 0)));
  for (let key = choose(position.grid); key !== null; key = choose(position.grid)) {
    const next = advance(deal, position, key);
    if (next === null) {
      throw new Error(`the coach chose ${key}, which is blocked on ${position.grid.join(' ')}`);
    }
    position = next;
  }
  return position;
}

/** Unlike the wall clock, this does not count time given to other programs. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The mean and its standard error. */
export function meanWithError(samples: readonly number[], decimals = 0): string {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const variance = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0) / (samples.length - 1);
  return `${mean.toFixed(decimals)} ± ${Math.sqrt(variance / samples.length).toFixed(decimals)}`;
}

export function shareWithError(outcomes: readonly boolean[]): string {
  return `${meanWithError(
    outcomes.map((outcome) => (outcome ? 100 : 0)),
    1,
  )}%`;
}
