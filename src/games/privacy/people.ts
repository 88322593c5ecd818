import { z } from 'zod';
import { DamagedRecordError } from '../../store/errors.js';
import { userIndex } from '../../store/records/common.js';
import type { Job } from '../../store/records/job.js';
import { BLOCK } from '../../store/records/server.js';
import type { IndexHit } from '../../store/store.js';
import { newId } from '../ids.js';
import { cancelJob, scheduleJob } from '../jobs.js';
import { SECOND } from '../time.js';
import { walk } from '../walk.js';
import type { Member, World } from '../world.js';
import type { Holding } from './holding.js';
import { HOLDINGS } from './holdings.js';

export const FORGET_JOB = 'forget';

/** Ending a game writes its owner's records again, and so can a press on another shard. */
const MAX_PASSES = 5;

function holdingOf({ kind }: IndexHit): Holding {
  const found = HOLDINGS.find(({ name }) => name === kind);
  if (!found) throw new Error(`records of the kind ${kind} name a person but have no holding`);
  return found;
}

/** Each record held on a person, in every server, as a line of JSON. No seed is in it. */
export async function* exportPerson({ store }: World, userId: string): AsyncGenerator<string> {
  for await (const hit of walk(store, userIndex(userId))) {
    const data = await holdingOf(hit)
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
export async function forgetPerson(world: World, { scope, userId }: Member): Promise<void> {
  const requestId = newId(scope);
  await world.store.transact((tx) =>
    scheduleJob(tx, FORGET_JOB, requestId, world.clock.now() + 10 * SECOND, userId),
  );
  await forgetAll(world, userId);
  await world.store.transact(async (tx) => cancelJob(tx, FORGET_JOB, requestId));
}

export function finishForgetting(world: World, job: Job): Promise<void> {
  return forgetAll(world, z.string().parse(job.data));
}

async function forgetAll(world: World, userId: string): Promise<void> {
  const { store } = world;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    let found = false;
    for await (const hit of walk(store, userIndex(userId))) {
      // A block is kept, or deleting one's data would lift it.
      if (hit.kind === BLOCK.name) continue;
      found = true;
      await store
        .transact((tx) => holdingOf(hit).forget(world, tx, hit.id, userId))
        .catch((error: unknown) => {
          if (!(error instanceof DamagedRecordError)) throw error;
          // Being unreadable does not excuse a record from deletion. One that another record got in the way of waits a pass.
          if (error.key !== `${hit.kind}:${hit.id}` && pass === 0) return;
          return store.transact(async (tx) => tx.delete({ name: hit.kind }, hit.id));
        });
    }
    if (!found) return;
  }
  throw new Error('records of a person keep appearing while they are being deleted');
}
