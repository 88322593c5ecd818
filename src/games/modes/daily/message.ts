import { z } from 'zod';
import { DM_SCOPE, scopeOf } from '../../../store/records/common.js';
import type { Game } from '../../../store/records/game.js';
import type { Job } from '../../../store/records/job.js';
import type { Transaction } from '../../../store/store.js';
import { today } from '../../calendar.js';
import { publishNotice } from '../../front-end.js';
import { newId } from '../../ids.js';
import { readJob, scheduleJob } from '../../jobs.js';
import { checkChannel, checkNotBlocked, readServerSettings } from '../../servers.js';
import type { GameService } from '../../service.js';
import { openDaily } from './days.js';
import { DAILY, type Daily, DAILY_PLAY, playIdOf } from './records.js';
import { readServerStreak } from './streaks.js';

// When and where a server's one message a day is posted. From then on it follows the day like any other subject.

declare module '../../front-end.js' {
  interface Notices {
    'daily-message': { dailyId: string; channelId: string };
  }
}

export const MESSAGE_JOB = 'daily-message';
export const MORNING_JOB = 'daily-morning';

/** The morning's message comes on this many days after the last with a player. */
const QUIET_DAYS = 7;

/** Posts the day's message for its first finisher: in the daily channel, or else where they played. */
export function postForFinisher(service: GameService, game: Game): Promise<void> {
  const scope = scopeOf(game.id);
  const dailyId = game.contestId ?? '';
  return service.store.transact(async (tx) => {
    const daily = await tx.get(DAILY, dailyId);
    const settings = await readServerSettings(tx, scope);
    if (scope === DM_SCOPE || game.status === 'expired' || !settings.dailyMessage) return;
    if (!daily || daily.closed || daily.channelId !== null) return;
    if (await checkNotBlocked(service, { scope, userId: game.ownerId ?? '' })) return;
    const place = (await tx.get(DAILY_PLAY, playIdOf(dailyId, game.ownerId ?? '')))?.channelIds ?? [];
    const channelId = settings.dailyChannelId ?? (checkChannel(settings, place) ? undefined : place[0]);
    if (channelId !== undefined) await sendTo(service, tx, dailyId, daily, channelId);
  });
}

/** Posts today's message in the daily channel at once, and each morning's after it. */
export async function startMornings(service: GameService, scope: string): Promise<void> {
  const { date } = await today(service, service.store, scope);
  await service.store.transact((tx) => scheduleJob(tx, MORNING_JOB, scope, service.clock.now(), date));
}

/** For the end of a day that someone opened: mornings that had stopped may be wanted again. */
export function resumeMornings(service: GameService, scope: string): Promise<void> {
  return service.store.transact(async (tx) => {
    if ((await readServerSettings(tx, scope)).dailyChannelId === null) return;
    if (!(await readJob(tx, MORNING_JOB, scope)))
      await scheduleJob(tx, MORNING_JOB, scope, service.clock.now(), 0);
  });
}

/** The job's data is the date on which a moderator last asked for the message, which counts as a day with a player. */
export async function postMorning(service: GameService, job: Job): Promise<void> {
  const { store } = service;
  const scope = job.subjectId;
  const askedOn = z.number().parse(job.data);
  const { dailyChannelId: channelId, dailyMessage } = await readServerSettings(store, scope);
  const lastActive = Math.max(askedOn, (await readServerStreak(store, scope)).lastDay);
  const { date } = await today(service, store, scope);
  if (channelId === null || !dailyMessage || date - lastActive > QUIET_DAYS) return;
  const dailyId = await openDaily(service, scope);
  await store.transact(async (tx) => {
    const daily = await tx.get(DAILY, dailyId);
    // If a moderator has asked again meanwhile, the newer job takes over.
    if (!daily || (await readJob(tx, MORNING_JOB, scope))?.dueAt !== job.dueAt) return;
    if (daily.channelId === null || askedOn === date) await sendTo(service, tx, dailyId, daily, channelId);
    await scheduleJob(tx, MORNING_JOB, scope, daily.day.endsAt, askedOn);
  });
}

/** The first release's job for a finished day. Its data notes a try, after which the summary may be up already. */
export function postSummary(service: GameService, { subjectId: dailyId, data }: Job): Promise<void> {
  return service.store.transact(async (tx) => {
    const daily = await tx.get(DAILY, dailyId);
    const { dailyChannelId, dailyMessage } = await readServerSettings(tx, scopeOf(dailyId));
    if (data !== undefined || !dailyMessage || dailyChannelId === null || daily?.channelId !== null) return;
    await sendTo(service, tx, dailyId, daily, dailyChannelId);
  });
}

export async function publishMessage(service: GameService, job: Job): Promise<void> {
  const dailyId = job.subjectId.slice(0, job.subjectId.lastIndexOf('.'));
  const channelId = (await service.store.get(DAILY, dailyId))?.channelId;
  if (channelId) await publishNotice(service, { type: 'daily-message', job, dailyId, channelId });
}

/** The bot may not post in that channel, so the next finisher's gets its turn. */
export function noteRefused({ store }: GameService, dailyId: string, channelId: string): Promise<void> {
  return store.transact(async (tx) => {
    const daily = await tx.get(DAILY, dailyId);
    if (daily?.channelId === channelId) tx.put(DAILY, dailyId, { ...daily, channelId: null });
  });
}

/** Each order is a job of its own, so that a move to another channel is never taken for a repeat. */
function sendTo(
  service: GameService,
  tx: Transaction,
  dailyId: string,
  daily: Daily,
  channelId: string,
): Promise<void> {
  tx.put(DAILY, dailyId, { ...daily, channelId });
  return scheduleJob(tx, MESSAGE_JOB, newId(dailyId), service.clock.now());
}
