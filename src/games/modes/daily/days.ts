import { emptyGrid } from '../../../engine/grid.js';
import { DEFAULT_SIDE } from '../../../engine/rules.js';
import { scopeOf } from '../../../store/records/common.js';
import { rankIndex } from '../../../store/records/score.js';
import type { Reader } from '../../../store/store.js';
import { keyedHash } from '../../attempts.js';
import { today } from '../../calendar.js';
import { unlessDamaged } from '../../damage.js';
import { scheduleJob } from '../../jobs.js';
import { expireGame } from '../../lifecycle.js';
import { dailyIdOf, leaderboardName } from '../../scores/leaderboards.js';
import { extended, NO_STREAK } from '../../scores/stats.js';
import type { GameService } from '../../service.js';
import { DAY } from '../../time.js';
import { type Seedless, viewOf } from '../../views.js';
import { walk } from '../../walk.js';
import { DAILY, type Daily, DAILY_PLAY, playsIndex, SERVER_STREAK } from './records.js';

export const CLOSE_DAILY_JOB = 'close-daily';
export const SUMMARY_JOB = 'daily-summary';
export const DROP_DAILY_JOB = 'drop-daily';

/** From the day's end. */
export const DAILY_KEPT = 7 * DAY;

/** The id of today's daily, which is made when it is first asked for. `onSlow` is called before that work. */
export async function openDaily(
  service: GameService,
  scope: string,
  onSlow: () => Promise<void>,
): Promise<string> {
  const { store, workers } = service;
  const day = await today(service, store, scope);
  const id = dailyIdOf(scope, day.number);
  // Whoever comes while it is being made waits for that one.
  await service.queues.acquire(`daily ${id}`, async () => {
    if (await store.get(DAILY, id)) return;
    const seed = await store.transact((tx) => keyedHash(tx, 'daily', scope, String(day.date)));
    await onSlow();
    const puzzle = await workers.run('puzzle', {
      seed,
      weights: await workers.weightsFor(emptyGrid(DEFAULT_SIDE)),
    });
    await store.transact(async (tx) => {
      if (await tx.get(DAILY, id)) return;
      tx.put(DAILY, id, { ...puzzle, day, seed, closed: false, streak: 0 });
      await scheduleJob(tx, CLOSE_DAILY_JOB, id, day.endsAt);
    });
  });
  return service.clock.now() < day.endsAt ? id : openDaily(service, scope, onSlow);
}

export type DailyView = Seedless<Omit<Daily, 'grid'>>;

/** Undefined once that day is no longer kept. The starting grid is left out, since it is for those who play. */
export async function readDaily(reader: Reader, id: string): Promise<DailyView | undefined> {
  const daily = await reader.get(DAILY, id);
  if (!daily) return undefined;
  const { grid: _start, ...view } = viewOf(daily);
  return view;
}

/** Ends a past day's unfinished games, makes its results final, and orders its one summary. */
export async function closeDaily(service: GameService, id: string): Promise<void> {
  const { store } = service;
  const scope = scopeOf(id);
  const open = await store.get(DAILY, id);
  if (!open || open.closed) return;
  const dayNumber = open.day.number;
  // The server's streak must see the days in order.
  await unlessDamaged(closeDaily(service, dailyIdOf(scope, dayNumber - 1)));
  for await (const hit of walk(store, playsIndex(id))) {
    const play = await unlessDamaged(store.get(DAILY_PLAY, hit.id));
    if (play) await unlessDamaged(expireGame(service, play.gameId));
  }
  const played = (await store.count(rankIndex(scope, leaderboardName({ dayNumber })))) > 0;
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
    await scheduleJob(tx, SUMMARY_JOB, id, service.clock.now());
  });
}

/** Its leaderboard has a job of its own, and its games stay among their owners' finished ones. */
export async function dropDaily({ store }: GameService, id: string): Promise<void> {
  for await (const hit of walk(store, playsIndex(id))) {
    await store.transact(async (tx) => tx.delete(DAILY_PLAY, hit.id));
  }
  await store.transact(async (tx) => tx.delete(DAILY, id));
}
