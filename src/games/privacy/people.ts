import { z } from 'zod';
import { DamagedRecordError } from '../../store/errors.js';
import { userIndex } from '../../store/records/common.js';
import type { Job } from '../../store/records/job.js';
import { BLOCK } from '../../store/records/server.js';
import { newId } from '../ids.js';
import { cancelJob, scheduleJob } from '../jobs.js';
import type { GameService, Member } from '../service.js';
import { SECOND } from '../time.js';
import { walk } from '../walk.js';
import { treatmentOf } from './personal-data.js';

export const FORGET_JOB = 'forget';

/** Ending a game writes its owner's records again, and so can a press on another shard. */
const MAX_PASSES = 5;

/** Each record held on a person, in every server, as a line of JSON. No seed is in it. */
export async function* exportPerson(service: GameService, userId: string): AsyncGenerator<string> {
  const { store } = service;
  for await (const hit of walk(store, userIndex(userId))) {
    const data = await treatmentOf(service, hit)
      .show(store, hit.id, userId)
      .catch((error: unknown) => {
        if (error instanceof DamagedRecordError) return { unreadable: true };
        throw error;
      });
    if (data === undefined) continue;
    yield JSON.stringify({ kind: hit.kind, id: hit.id, data }, (name, value: unknown) =>
      name === 'seed' ? undefined : value,
    );
  }
}

/** Deletes what is held on a person, in every server. The request is stored first, so a crash cannot drop it. */
export async function forgetPerson(service: GameService, { scope, userId }: Member): Promise<void> {
  const requestId = newId(scope);
  await service.store.transact((tx) =>
    scheduleJob(tx, FORGET_JOB, requestId, service.clock.now() + 10 * SECOND, userId),
  );
  await forgetAll(service, userId);
  await service.store.transact(async (tx) => cancelJob(tx, FORGET_JOB, requestId));
}

export function finishForgetting(service: GameService, job: Job): Promise<void> {
  return forgetAll(service, z.string().parse(job.data));
}

async function forgetAll(service: GameService, userId: string): Promise<void> {
  const { store } = service;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    let found = false;
    for await (const hit of walk(store, userIndex(userId))) {
      // A block is kept, or deleting one's data would lift it.
      if (hit.kind === BLOCK.name) continue;
      found = true;
      await store
        .transact((tx) => treatmentOf(service, hit).forget(service, tx, hit.id, userId))
        .catch((error: unknown) => {
          if (!(error instanceof DamagedRecordError)) throw error;
          // A damaged record is deleted too. If the damage is in another record, this one gets a second try first.
          if (error.key !== `${hit.kind}:${hit.id}` && pass === 0) return;
          return store.transact(async (tx) => tx.delete({ name: hit.kind }, hit.id));
        });
    }
    if (!found) return;
  }
  throw new Error('records of a person keep appearing while they are being deleted');
}
