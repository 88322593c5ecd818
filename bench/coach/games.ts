import type { PlayedMove } from '../../src/coach/review.js';
import { advance, type Deal, type Position, startPosition } from '../../src/engine/play.js';
import { seededRandom } from '../../src/engine/random.js';
import { RULE_SETS } from '../../src/engine/rules.js';
import { startGrid } from '../../src/engine/spawn.js';
import type { Player } from './players.js';

export interface PlayedGame {
  readonly deal: Deal;
  readonly start: Position;
  readonly moves: readonly PlayedMove[];
  readonly end: Position;
}

/** Plays a seeded game on the real engine. The seed fixes the player's own chances too. */
export function playGame(side: number, deal: Deal, player: Player, maxMoves = Infinity): PlayedGame {
  const start = startPosition(startGrid(side, RULE_SETS[deal.rules], seededRandom(deal.seed, 0)));
  const random = seededRandom(`${deal.seed}:player`, 0);
  const moves: PlayedMove[] = [];
  let end = start;
  while (moves.length < maxMoves) {
    const key = player(end.grid, random);
    if (key === null) break;
    const next = advance(deal, end, key);
    if (next === null) throw new Error(`the player chose ${key}, which is blocked on ${end.grid.join(' ')}`);
    moves.push({ grid: end.grid, key });
    end = next;
  }
  return { deal, start, moves, end };
}

/** Prints a measurement beside its target. A miss fails the run. */
export function check(measured: string, target: string, isMet: boolean): void {
  console.log(`${isMet ? 'ok  ' : 'MISS'} ${measured} (target: ${target})`);
  if (!isMet) process.exitCode = 1;
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

/** Unlike the wall clock, this does not count time given to other programs. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function standardError(samples: readonly number[]): number {
  const centre = mean(samples);
  return Math.sqrt(mean(samples.map((sample) => (sample - centre) ** 2)) / (samples.length - 1));
}

export function meanWithError(samples: readonly number[], decimals = 0): string {
  return `${mean(samples).toFixed(decimals)} ± ${standardError(samples).toFixed(decimals)}`;
}

export function shareWithError(outcomes: readonly boolean[]): string {
  return `${meanWithError(
    outcomes.map((outcome) => (outcome ? 100 : 0)),
    1,
  )}%`;
}
