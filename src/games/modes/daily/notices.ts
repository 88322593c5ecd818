import { scopeOf } from '../../../store/records/common.js';
import { GAME } from '../../../store/records/game.js';
import type { Job } from '../../../store/records/job.js';
import type { Score } from '../../../store/records/score.js';
import { publishNotice } from '../../front-end.js';
import { memberId } from '../../ids.js';
import { scheduleJob } from '../../jobs.js';
import { ownerOf } from '../../lifecycle.js';
import { findPlace, readStandings, type Standings } from '../../scores/standings.js';
import { checkChannel, readServerSettings } from '../../servers.js';
import type { GameService } from '../../service.js';
import { type DailyView, readDaily } from './days.js';
import { playId } from './play.js';
import { DAILY_PLAY } from './records.js';

declare module '../../front-end.js' {
  interface Notices {
    'daily-result': { scope: string; channelId: string; daily: DailyView; score: Score };
    'daily-summary': { scope: string; channelId: string; daily: DailyView; standings: Standings };
  }
}

/** Tells the channel where a daily was played how it went, if public posts may go there. */
export async function publishResult(service: GameService, job: Job): Promise<void> {
  const { store, clock, limits } = service;
  const game = await store.get(GAME, job.subjectId);
  const owner = game && ownerOf(game);
  if (!owner || game.contestId === null) return;
  const daily = await readDaily(store, game.contestId);
  const place = (await store.get(DAILY_PLAY, playId(game.contestId, owner.userId)))?.channelIds ?? [];
  const score = daily && (await findPlace(store, owner, { dayNumber: daily.day.number }));
  const [channelId] = place;
  if (!score || !channelId || checkChannel(await readServerSettings(store, owner.scope), place)) return;
  const wait = limits.posts.wait(memberId(owner));
  if (wait > 0) {
    const dueAt = Math.ceil(clock.now() + wait);
    return store.transact((tx) => scheduleJob(tx, job.type, job.subjectId, dueAt, job.data));
  }
  await publishNotice(service, { type: 'daily-result', job, scope: owner.scope, channelId, daily, score });
  limits.posts.spend(memberId(owner));
}

export async function publishSummary(service: GameService, job: Job): Promise<void> {
  const { store } = service;
  const scope = scopeOf(job.subjectId);
  const { dailyChannelId: channelId } = await readServerSettings(store, scope);
  const daily = await readDaily(store, job.subjectId);
  if (!daily || channelId === null) return;
  const standings = await readStandings(store, scope, { dayNumber: daily.day.number }, 0);
  if (standings.total > 0)
    await publishNotice(service, { type: 'daily-summary', job, scope, channelId, daily, standings });
}
