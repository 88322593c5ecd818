import { monitorEventLoopDelay } from 'node:perf_hooks';
import { bestKey } from '../../src/coach/analyse.js';
import type { Weights } from '../../src/coach/network/weights.js';
import { createWorkers, type Workers } from '../../src/workers/pool.js';
import { check, cpuMs, type PlayedGame, playGame } from './games.js';
import { casual, type Player } from './players.js';

/** What a button's answer may take, so a longer wait for the main thread would be felt. */
const MAX_DELAY_MS = 50;

/** Reviews run in the bot's workers, while the main thread, which plays everyone's moves, is watched. */
export async function reviewSpeed(weights: Weights): Promise<void> {
  const expert: Player = (grid) => bestKey(grid, 'original', { depth: 2 }, weights);
  const workers = createWorkers();
  for (const [name, side, player, moves, maxSeconds] of [
    ['casual', 4, casual, 1000, 5],
    ['expert', 4, expert, 30_000, 120],
    ['casual', 3, casual, 1000, null],
    ['casual', 64, casual, 1000, null],
  ] as const) {
    const games = gamesOf(side, player, moves);
    const delays = monitorEventLoopDelay({ resolution: 5 });
    delays.enable();
    const started = cpuMs();
    for (const game of games) await review(workers, game, weights);
    const seconds = (cpuMs() - started) / 1000;
    delays.disable();
    const measured = `review of ${moves} ${name} moves on ${side}×${side}: ${seconds.toFixed(1)} s`;
    if (maxSeconds === null) {
      console.log(`     ${measured}`);
      continue;
    }
    const delay = delays.percentile(99) / 1e6;
    check(measured, `under ${maxSeconds} s`, seconds < maxSeconds);
    check(
      `main thread's delay meanwhile, p99: ${delay.toFixed(0)} ms`,
      `${MAX_DELAY_MS} ms at most`,
      delay <= MAX_DELAY_MS,
    );
  }
  await workers.close();
}

/** As many games as it takes to make this many moves. */
function gamesOf(side: number, player: Player, moves: number): PlayedGame[] {
  const games: PlayedGame[] = [];
  for (let left = moves; left > 0; left -= games.at(-1)?.moves.length ?? 0) {
    games.push(playGame(side, { rules: 'original', seed: `review ${games.length}` }, player, left));
  }
  return games;
}

/** The jobs that the bot runs for a review, less the chart. */
async function review(workers: Workers, { deal, start, moves }: PlayedGame, weights: Weights): Promise<void> {
  const { rules } = deal;
  const keys = moves.map(({ key }) => key).join('');
  const { parts } = await workers.run('record', { deal, from: start, keys });
  const packed: Uint8Array[] = [];
  for (const part of parts) packed.push((await workers.run('gradePart', { rules, part, weights })).packed);
  await workers.run('summary', { rules, packed, labels: null });
}
