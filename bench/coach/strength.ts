import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { bestTile } from '../../src/engine/grid.js';
import type { RuleName } from '../../src/engine/rules.js';
import { cpuMs, playGame } from './games.js';
import type { Player } from './players.js';

const RESULT = z.object({
  side: z.number(),
  rules: z.string(),
  game: z.number(),
  score: z.number(),
  tile: z.number(),
  moves: z.number(),
  /** CPU time, which includes the engine's few microseconds a move. */
  ms: z.number(),
});
export type Result = z.infer<typeof RESULT>;

export interface Match {
  readonly side: number;
  readonly rules: RuleName;
  readonly games: number;
  /** A file that gets a line for each game. Games that it already holds are not played again. */
  readonly log: string | undefined;
}

export function playMatch({ side, rules, games, log }: Match, player: Player): Result[] {
  const lines = log !== undefined && existsSync(log) ? readFileSync(log, 'utf8').split('\n') : [];
  const logged = lines.filter((line) => line !== '').map((line) => RESULT.parse(JSON.parse(line)));
  return Array.from({ length: games }, (_, game) => {
    const known = logged.find((it) => it.side === side && it.rules === rules && it.game === game);
    if (known) return known;
    const started = cpuMs();
    const { score, grid, moves } = playGame(side, { rules, seed: `bench ${game}` }, player).end;
    const result = { side, rules, game, score, tile: bestTile(grid), moves, ms: cpuMs() - started };
    if (log !== undefined) appendFileSync(log, `${JSON.stringify(result)}\n`);
    console.error(`  game ${game + 1} of ${games}: ${score}, best tile ${result.tile}`);
    return result;
  });
}
