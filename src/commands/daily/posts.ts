import { announceOnce } from '../../discord/announce.js';
import type { Services } from '../../discord/feature.js';
import { row } from '../../discord/message.js';
import { playId } from '../../games/daily/play.js';
import { memberId } from '../../games/ids.js';
import { scheduleJob } from '../../games/jobs.js';
import { ownerOf } from '../../games/lifecycle.js';
import { findPlace, readStandings } from '../../games/scores/standings.js';
import { checkChannel, readServerSettings } from '../../games/servers.js';
import { scopeOf } from '../../store/records/common.js';
import { DAILY, DAILY_PLAY } from '../../store/records/daily.js';
import { GAME } from '../../store/records/game.js';
import type { Job } from '../../store/records/job.js';
import { dailyResult, dailySummary } from '../../text/daily.js';
import { myGameButton, PLAY_DAILY, resultsButton } from './buttons.js';

/** Tells the channel where a daily was played how it went, if public posts may go there. */
export async function postResult(job: Job, services: Services): Promise<void> {
  const { world, limits } = services;
  const { store } = world;
  const game = await store.get(GAME, job.subjectId);
  const owner = game && ownerOf(game);
  if (!owner || game.contestId === null) return;
  const daily = await store.get(DAILY, game.contestId);
  const lineage = (await store.get(DAILY_PLAY, playId(game.contestId, owner.userId)))?.lineage ?? [];
  const score = daily && (await findPlace(store, owner, { dayNumber: daily.day.number }));
  const [channelId] = lineage;
  if (!score || !channelId || checkChannel(await readServerSettings(store, owner.scope), lineage)) return;
  const wait = limits.posts.wait(memberId(owner));
  if (wait > 0) {
    const dueAt = Math.ceil(world.clock.now() + wait);
    return store.transact((tx) => scheduleJob(tx, job.type, job.subjectId, dueAt, job.data));
  }
  await announceOnce(services, job, channelId, {
    content: dailyResult(daily, score),
    rows: [row(PLAY_DAILY)],
  });
  limits.posts.spend(memberId(owner));
}

export async function postSummary(job: Job, services: Services): Promise<void> {
  const { store } = services.world;
  const scope = scopeOf(job.subjectId);
  const { dailyChannelId } = await readServerSettings(store, scope);
  const daily = await store.get(DAILY, job.subjectId);
  if (!daily || dailyChannelId === null) return;
  const dayNumber = daily.day.number;
  const standings = await readStandings(store, scope, { dayNumber }, 0);
  if (standings.total === 0) return;
  await announceOnce(services, job, dailyChannelId, {
    content: dailySummary(daily, standings),
    rows: [row(PLAY_DAILY, resultsButton(dayNumber), myGameButton(dayNumber))],
  });
}
