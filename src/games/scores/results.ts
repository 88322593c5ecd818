import { bestTile, sideOf } from '../../engine/grid.js';
import type { Game } from '../../store/records/game.js';
import type { Score } from '../../store/records/score.js';
import type { Transaction } from '../../store/store.js';
import { couldRank, isUnaidedSolo } from '../access.js';
import { mondayOf, today } from '../calendar.js';
import { modeOf } from '../modes/mode.js';
import type { GameService, Member } from '../service.js';
import { DAY } from '../time.js';
import { enterScore } from './entries.js';
import { leaderboardName } from './leaderboards.js';
import { betterOf, updateStats } from './stats.js';

/** From its Monday. The week is then over in every time zone, even in a server that has just changed it. */
const WEEK_KEPT_DAYS = 10;

/** Counts a game that is ending for the first time, inside the transaction that ends it. */
export async function recordResult(
  service: GameService,
  tx: Transaction,
  owner: Member,
  game: Game,
): Promise<void> {
  if (game.position.moves === 0 || modeOf(service, game).everyoneMoves) return;
  const result = resultOf(owner, game, service.clock.now());
  await updateStats(tx, owner, ({ games, best }) => ({
    games: games + 1,
    best: isUnaidedSolo(game) ? betterOf(best, result) : best,
  }));
  if (!couldRank(game) || result.score === 0) return;
  const kind = { rules: game.rules, side: sideOf(game.position.grid) };
  for (const monday of [null, mondayOf((await today(service, tx, owner.scope)).date)]) {
    const board = leaderboardName({ ...kind, monday });
    const keptUntil = monday === null ? null : (monday + WEEK_KEPT_DAYS) * DAY;
    await enterScore(service, tx, owner.scope, { ...result, board, daily: null, keptUntil });
  }
}

export function resultOf(
  { userId }: Member,
  { position: { grid, score, moves } }: Game,
  at: number,
): Omit<Score, 'board' | 'daily' | 'keptUntil'> {
  return { userId, score, tile: bestTile(grid), moves, at };
}
