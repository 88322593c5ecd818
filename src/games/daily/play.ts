import { DAILY, DAILY_PLAY } from '../../store/records/daily.js';
import { GAME, type Game } from '../../store/records/game.js';
import type { Reader, Transaction } from '../../store/store.js';
import { claimAttempt } from '../attempts.js';
import { unlessDamaged } from '../damage.js';
import { scheduleJob } from '../jobs.js';
import { applyDeadline, createGame, ownerOf } from '../lifecycle.js';
import type { Refusal } from '../refusals.js';
import { boardName, dailyIdOf } from '../scores/boards.js';
import { enterScore } from '../scores/entries.js';
import { resultOf } from '../scores/results.js';
import { extended, updateStats } from '../scores/stats.js';
import type { Member, Mode, World } from '../world.js';
import { DAILY_KEPT } from './days.js';

export const RESULT_JOB = 'daily-result';

export function playId(dailyId: string, userId: string): string {
  return `${dailyId}.${userId}`;
}

export async function findDailyGame(
  reader: Reader,
  dailyId: string,
  userId: string,
): Promise<Game | undefined> {
  const play = await reader.get(DAILY_PLAY, playId(dailyId, userId));
  return play && reader.get(GAME, play.gameId);
}

/** The member's game of this daily, begun now if they have not had their attempt. */
export function joinDaily(
  world: World,
  member: Member,
  dailyId: string,
  lineage: string[],
): Promise<Game | Refusal> {
  const { scope, userId } = member;
  return world.store.transact(async (tx): Promise<Game | Refusal> => {
    const daily = await tx.get(DAILY, dailyId);
    if (!daily) return { refusal: 'game-gone' };
    const { day, grid, seed, target } = daily;
    let game = await findDailyGame(tx, dailyId, userId);
    if (!game) {
      if (daily.closed) return { refusal: 'daily-closed', nextAt: day.endsAt };
      if (!(await claimAttempt(world, tx, dailyId, userId, day.endsAt))) {
        return { refusal: 'daily-used', nextAt: day.endsAt };
      }
      // A streak must see the days in order, and yesterday's deadline may not have been noticed yet.
      const earlier = await unlessDamaged(findDailyGame(tx, dailyIdOf(scope, day.number - 1), userId));
      if (earlier) await applyDeadline(world, tx, earlier);
      const terms = { contestId: dailyId, start: grid, seed, target, deadline: day.endsAt };
      game = await createGame(world, tx, member, { mode: 'daily', rules: 'twos', ...terms });
    }
    tx.put(DAILY_PLAY, playId(dailyId, userId), { userId, dailyId, gameId: game.id, lineage });
    return game;
  });
}

export const dailyMode: Mode = {
  async forbids(world, _reader, { deadline }, use) {
    if (use === 'undo' || use === 'hint') return { refusal: 'daily-unaided' };
    const secret = (use === 'share' || use === 'review') && deadline !== null && world.clock.now() < deadline;
    return secret ? { refusal: 'daily-secret', until: deadline } : null;
  },
  async onEnd(world, tx, game, playedAt) {
    if (game.status !== 'reset' && game.position.moves > 0)
      await unlessDamaged(recordDaily(world, tx, game, playedAt));
  },
};

async function recordDaily(world: World, tx: Transaction, game: Game, playedAt: number): Promise<void> {
  const owner = ownerOf(game);
  const day = (await tx.get(DAILY, game.contestId ?? ''))?.day;
  if (!owner || !day) return;
  const solved = game.status === 'won';
  const { streak } = await updateStats(tx, owner, (stats) => ({
    dailies: { played: stats.dailies.played + 1, solved: stats.dailies.solved + Number(solved) },
    streak: extended(stats.streak, day.number),
  }));
  await enterScore(world, tx, owner.scope, {
    ...resultOf(owner, game, playedAt),
    board: boardName({ dayNumber: day.number }),
    daily: { solved, streak: streak.length },
    keptUntil: day.endsAt + DAILY_KEPT,
  });
  if (game.status !== 'expired') await scheduleJob(tx, RESULT_JOB, game.id, world.clock.now());
}
