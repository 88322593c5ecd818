import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { analyse, bestKey } from '../src/coach/analyse.js';
import { HINT_LIMIT } from '../src/coach/budget.js';
import { loadWeights } from '../src/coach/network/weights.js';
import { gradeMoves, type PlayedMove, summarise } from '../src/coach/review.js';
import { bestTile, type Grid } from '../src/engine/grid.js';
import type { RuleName } from '../src/engine/rules.js';
import { cpuMs, meanWithError, playGame, shareWithError } from './coach/games.js';

const PARTS = ['twos', 'original', '3x3', 'review', 'budget'] as const;
const PERFECT_3X3_MEAN = 5468;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '200' },
    depth: { type: 'string' },
    deeper: { type: 'string', default: '0' },
    weights: { type: 'string' },
  },
});
const count = z.coerce.number().int().positive();
const games = count.parse(values.games);
const fixedDepth = count.optional().parse(values.depth);
const deeper = z.coerce.number().int().nonnegative().parse(values.deeper);
const parts = positionals.length === 0 ? PARTS : z.array(z.enum(PARTS)).parse(positionals);

console.log(`${cpus()[0]?.model}, Node ${process.version}; times are CPU time`);
const loadStarted = cpuMs();
const memoryBefore = process.memoryUsage.rss();
const weights = await loadWeights(values.weights);
const memoryTaken = (process.memoryUsage.rss() - memoryBefore) / 1e6;
console.log(
  `weights: loaded in ${(cpuMs() - loadStarted).toFixed(0)} ms, taking ${memoryTaken.toFixed(0)} MB`,
);

/** Games are lost when many different tiles crowd the board, so that is where the time goes. */
function depthFor(grid: Grid): number {
  const kinds = new Set(grid).add(0).size - 1;
  return fixedDepth ?? deeper + (grid.length === 9 ? kinds + 2 : Math.min(6, Math.max(2, kinds - 6)));
}

function strength(side: number, rules: RuleName, tiles: number[]): number[] {
  const movesAt = new Map<number, number>();
  let thinkingMs = 0;
  const results = Array.from({ length: games }, (_, game) => {
    const result = playGame(side, { rules, seed: `bench ${game}` }, (grid) => {
      const depth = depthFor(grid);
      movesAt.set(depth, (movesAt.get(depth) ?? 0) + 1);
      const started = cpuMs();
      const key = bestKey(grid, rules, { depth }, weights);
      thinkingMs += cpuMs() - started;
      return key;
    });
    console.error(`  game ${game + 1} of ${games}: ${result.score}, best tile ${bestTile(result.grid)}`);
    return result;
  });
  const scores = results.map(({ score }) => score);
  const moves = results.reduce((sum, result) => sum + result.moves, 0);
  const depths = [...movesAt].sort(([one], [other]) => one - other);
  console.log(`${side}×${side} ${rules}, ${games} games: mean ${meanWithError(scores)}`);
  console.log(`  ${(thinkingMs / moves).toFixed(3)} ms a move`);
  console.log(
    `  ${depths.map(([depth, at]) => `depth ${depth}: ${((100 * at) / moves).toFixed(0)}%`).join(', ')}`,
  );
  for (const tile of tiles) {
    console.log(`  ${tile} in ${shareWithError(results.map(({ grid }) => bestTile(grid) >= tile))}`);
  }
  return scores;
}

function small(): void {
  const scores = strength(3, 'original', [256, 512]);
  console.log(
    `  ${meanWithError(
      scores.map((score) => (100 * score) / PERFECT_3X3_MEAN),
      1,
    )}% of perfect play`,
  );
}

/** The first 1,000 moves of quick play, over as many games as that takes. */
function thousandMoves(side: number): PlayedMove[] {
  const moves: PlayedMove[] = [];
  for (let game = 0; moves.length < 1000; game++) {
    playGame(side, { rules: 'original', seed: `review ${game}` }, (grid) => {
      const key = moves.length < 1000 ? bestKey(grid, 'original', { depth: 1 }, weights) : null;
      moves.push(...(key === null ? [] : [{ grid, key }]));
      return key;
    });
  }
  return moves;
}

function review(): void {
  for (const side of [2, 3, 4, 5, 8, 64]) {
    const moves = thousandMoves(side);
    const started = cpuMs();
    summarise(gradeMoves(moves, 'original', weights));
    console.log(`review of 1,000 moves on ${side}×${side}: ${((cpuMs() - started) / 1000).toFixed(2)} s`);
  }
}

/** A hint ends by the wall clock, so that is what is measured here. */
function budget(): void {
  for (const side of [3, 4, 64]) {
    const moves = thousandMoves(side).filter((_, move) => move % 20 === 19);
    const hints = moves.map(({ grid }) => {
      const started = performance.now();
      const depth = analyse(grid, 'original', HINT_LIMIT, weights).depth ?? 0;
      return { depth, ms: performance.now() - started };
    });
    const times = hints.map(({ ms }) => ms).sort((one, other) => one - other);
    const depths = hints.map(({ depth }) => depth).sort((one, other) => one - other);
    console.log(
      `${hints.length} hints on ${side}×${side}, by the wall clock: median ${times[hints.length / 2]?.toFixed(1)} ms, ` +
        `slowest ${times.at(-1)?.toFixed(1)} ms, median depth ${depths[hints.length / 2]}`,
    );
  }
}

for (const part of parts) {
  if (part === 'twos' || part === 'original') {
    strength(4, part, [8192, 16384, 32768]);
  } else {
    ({ '3x3': small, review, budget })[part]();
  }
}
