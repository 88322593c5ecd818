import { hash } from 'node:crypto';
import { z } from 'zod';
import { cancelJob, scheduleJob } from '../games/jobs.js';
import { MINUTE } from '../games/time.js';
import type { Job } from '../store/records/job.js';

import type { Dependencies } from './feature.js';
import type { Message } from './message.js';

const NONCE_LENGTH = 25;
/** Well within the few minutes for which Discord remembers a nonce. */
const SAFE_TO_REPEAT = 2 * MINUTE;

/** When a post was first tried: by the bot's clock, and by one that a running process never sees set. */
const firstTrySchema = z.object({ clock: z.number(), steady: z.number() }).optional();

/**
 * Posts a message that answers no interaction. Discord drops a repeat of the same `key` for a few
 * minutes. False if the bot may not post there, which is final; throws if it is worth trying again.
 */
export async function announce(
  { api, log }: Dependencies,
  channelId: string,
  key: string,
  message: Message,
): Promise<boolean> {
  const nonce = hash('sha256', key).slice(0, NONCE_LENGTH);
  const outcome = await api.persist(() => api.post(channelId, message, nonce), api.timing.announce);
  if (outcome.kind === 'refused')
    log.warn({ channelId, code: outcome.code }, 'the bot may not post in this channel');
  else if (outcome.kind !== 'done') throw new Error(`Discord did not confirm a post (${outcome.kind})`);
  return outcome.kind === 'done';
}

/**
 * Finishes a job with a post that is better lost than doubled. The first try is noted in the job's `data`,
 * and after a crash or a fault it is repeated only while Discord would drop a duplicate.
 */
export async function announceOnce(
  deps: Dependencies,
  job: Job,
  channelId: string,
  message: Message,
): Promise<void> {
  const { service, log } = deps;
  const now = { clock: service.clock.now(), steady: performance.timeOrigin + performance.now() };
  const first = firstTrySchema.parse(job.data);
  if (!first) await service.store.transact((tx) => scheduleJob(tx, job.type, job.subjectId, job.dueAt, now));
  const elapsed = first ? [now.clock - first.clock, now.steady - first.steady] : [];
  if (elapsed.every((ms) => Math.abs(ms) < SAFE_TO_REPEAT)) {
    await announce(deps, channelId, `${job.subjectId}.${job.type}`, message);
  } else {
    log.warn({ channelId, job: job.type }, 'a post that Discord never confirmed is not tried again');
  }
  await service.store.transact(async (tx) => cancelJob(tx, job.type, job.subjectId));
}
