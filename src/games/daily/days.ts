import type { Puzzle } from '../../coach/puzzle.js';
import { scopeOf } from '../../store/records/common.js';
import { DAILY, DAILY_PLAY, playsIndex, SERVER_STREAK } from '../../store/records/daily.js';
import { rankIndex } from '../../store/records/score.js';
import { keyedHash } from '../attempts.js';
import { unlessDamaged } from '../damage.js';
import { scheduleJob } from '../jobs.js';
import { expireGame } from '../lifecycle.js';
import { boardName, dailyIdOf } from '../scores/boards.js';
import { extended, NO_STREAK } from '../scores/stats.js';
import { DAY } from '../time.js';
import { walk } from '../walk.js';
import type { World } from '../world.js';
import { today } from './calendar.js';

export const CLOSE_DAILY_JOB = 'close-daily';
export const SUMMARY_JOB = 'daily-summary';
export const DROP_DAILY_JOB = 'drop-daily';

/** From the day's end. */
export const DAILY_KEPT = 7 * DAY;

/** The id of today's daily, which is made when it is first asked for. If `make` fails, no daily is stored. */
export async function openDaily(
  world: World,
  scope: string,
  make: (seed: string) => Promise<Puzzle>,
): Promise<string> {
  const { store } = world;
  const day = await today(world, store, scope);
  const id = dailyIdOf(scope, day.number);
  // Whoever comes while it is being made waits for that one.
  await world.locks.acquire(id, async () => {
    if (await store.get(DAILY, id)) return;
    const seed = await store.transact((tx) => keyedHash(tx, 'daily', scope, String(day.date)));
    const puzzle = await make(seed);
    await store.transact(async (tx) => {
      if (await tx.get(DAILY, id)) return;
      tx.put(DAILY, id, { ...puzzle, day, seed, closed: false, streak: 0 });
      await scheduleJob(tx, CLOSE_DAILY_JOB, id, day.endsAt);
    });
  });
  return world.clock.now() < day.endsAt ? id : openDaily(world, scope, make);
}

/** Ends a past day's unfinished games, makes its results final, and orders its one summary. */
export async function closeDaily(world: World, id: string): Promise<void> {
  const { store } = world;
  const scope = scopeOf(id);
  const open = await store.get(DAILY, id);
  if (!open || open.closed) return;
  const dayNumber = open.day.number;
  // The server's streak must see the days in order.
  await unlessDamaged(closeDaily(world, dailyIdOf(scope, dayNumber - 1)));
  for await (const hit of walk(store, playsIndex(id))) {
    const play = await unlessDamaged(store.get(DAILY_PLAY, hit.id));
    if (play) await unlessDamaged(expireGame(world, play.gameId));
  }
  const played = (await store.count(rankIndex(scope, boardName({ dayNumber })))) > 0;
  await store.transact(async (tx) => {
    const daily = await tx.get(DAILY, id);
    if (!daily || daily.closed) return;
    const streak = played
      ? extended((await tx.get(SERVER_STREAK, scope)) ?? NO_STREAK, dayNumber)
      : NO_STREAK;
    tx.put(DAILY, id, { ...daily, closed: true, streak: streak.length });
    await scheduleJob(tx, DROP_DAILY_JOB, id, daily.day.endsAt + DAILY_KEPT);
    if (!played) return;
    tx.put(SERVER_STREAK, scope, streak);
    await scheduleJob(tx, SUMMARY_JOB, id, world.clock.now());
  });
}

/** Its leaderboard has a job of its own, and its games stay among their owners' finished ones. */
export async function dropDaily({ store }: World, id: string): Promise<void> {
  for await (const hit of walk(store, playsIndex(id))) {
    await store.transact(async (tx) => tx.delete(DAILY_PLAY, hit.id));
  }
  await store.transact(async (tx) => tx.delete(DAILY, id));
}
