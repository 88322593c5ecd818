import { GAME, type Game, playingIndex } from '../../../store/records/game.js';
import type { Reader, Transaction } from '../../../store/store.js';
import { claimAttempt } from '../../attempts.js';
import { unlessDamaged } from '../../damage.js';
import { scheduleJob } from '../../jobs.js';
import { applyDeadline, createGame, ownerOf } from '../../lifecycle.js';
import type { Refusal } from '../../refusals.js';
import { enterScore } from '../../scores/entries.js';
import { dailyIdOf, leaderboardName } from '../../scores/leaderboards.js';
import { resultOf } from '../../scores/results.js';
import { extended, updateStats } from '../../scores/stats.js';
import type { GameService, Member } from '../../service.js';
import { type GameView, transactForView, viewOf } from '../../views.js';
import { walk } from '../../walk.js';
import { DAILY_KEPT } from './days.js';
import { DAILY, DAILY_PLAY } from './records.js';

export const RESULT_JOB = 'daily-result';

export function playId(dailyId: string, userId: string): string {
  return `${dailyId}.${userId}`;
}

async function findDailyGame(reader: Reader, dailyId: string, userId: string): Promise<Game | undefined> {
  const play = await reader.get(DAILY_PLAY, playId(dailyId, userId));
  return play && reader.get(GAME, play.gameId);
}

/** The daily that the member has open here and has not finished. */
export async function dailyInProgress(
  { store, clock }: GameService,
  { scope, userId }: Member,
): Promise<GameView | undefined> {
  for await (const { id } of walk(store, playingIndex(scope, userId), { descending: true })) {
    const game = await unlessDamaged(store.get(GAME, id));
    if (game?.mode === 'daily' && clock.now() < (game.deadline ?? 0)) return viewOf(game);
  }
  return undefined;
}

/** The member's game of an earlier daily, or of today's. */
export async function viewDailyGame(
  { store }: GameService,
  { scope, userId }: Member,
  dayNumber: number,
): Promise<GameView | Refusal> {
  const game = await findDailyGame(store, dailyIdOf(scope, dayNumber), userId);
  return game ? viewOf(game) : { refusal: 'no-daily-game' };
}

/** The member's game of this daily, begun now if they have not had their attempt. */
export function joinDaily(
  service: GameService,
  member: Member,
  dailyId: string,
  channelIds: string[],
): Promise<GameView | Refusal> {
  const { scope, userId } = member;
  return transactForView(service, async (tx): Promise<Game | Refusal> => {
    const daily = await tx.get(DAILY, dailyId);
    if (!daily) return { refusal: 'game-gone' };
    const { day, grid, seed, target } = daily;
    let game = await findDailyGame(tx, dailyId, userId);
    if (!game) {
      if (daily.closed) return { refusal: 'daily-closed', nextAt: day.endsAt };
      if (!(await claimAttempt(service, tx, dailyId, userId, day.endsAt))) {
        return { refusal: 'daily-used', nextAt: day.endsAt };
      }
      // A streak must see the days in order, and yesterday's deadline may not have been noticed yet.
      const earlier = await unlessDamaged(findDailyGame(tx, dailyIdOf(scope, day.number - 1), userId));
      if (earlier) await applyDeadline(service, tx, earlier);
      const terms = { contestId: dailyId, start: grid, seed, target, deadline: day.endsAt };
      game = await createGame(service, tx, member, { mode: 'daily', rules: 'twos', ...terms });
    }
    tx.put(DAILY_PLAY, playId(dailyId, userId), { userId, dailyId, gameId: game.id, channelIds });
    return game;
  });
}

export async function recordDaily(
  service: GameService,
  tx: Transaction,
  game: Game,
  playedAt: number,
): Promise<void> {
  const owner = ownerOf(game);
  const day = (await unlessDamaged(tx.get(DAILY, game.contestId ?? '')))?.day;
  if (!owner || !day) return;
  const solved = game.status === 'won';
  const { streak } = await updateStats(tx, owner, (stats) => ({
    dailies: { played: stats.dailies.played + 1, solved: stats.dailies.solved + Number(solved) },
    streak: extended(stats.streak, day.number),
  }));
  await enterScore(service, tx, owner.scope, {
    ...resultOf(owner, game, playedAt),
    board: leaderboardName({ dayNumber: day.number }),
    daily: { solved, streak: streak.length },
    keptUntil: day.endsAt + DAILY_KEPT,
  });
  if (game.status !== 'expired') await scheduleJob(tx, RESULT_JOB, game.id, service.clock.now());
}
