import type { Transaction } from '../../../store/store.js';
import { findGame } from '../../access.js';
import { announceChange, type Change } from '../../front-end.js';
import { newId } from '../../ids.js';
import { cancelJob, scheduleJob } from '../../jobs.js';
import { personalData } from '../../privacy/personal-data.js';
import { isRefusal, type Refusal } from '../../refusals.js';
import type { GameService, Member } from '../../service.js';
import { DAY } from '../../time.js';
import { REPLAY_POST } from './records.js';

export const DROP_REPLAY_POST_JOB = 'drop-replay-post';

const KEPT_FOR = 60 * DAY;

/** Checks the game again, since a moderator may have reset it while its replay was drawn. */
export function addReplayPost(
  service: GameService,
  member: Member,
  gameId: string,
): Promise<{ id: string } | Refusal> {
  const id = newId(member.scope);
  return service.store.transact(async (tx) => {
    const game = await findGame(service, tx, member, gameId, 'share');
    if (isRefusal(game)) return game;
    const createdAt = service.clock.now();
    tx.put(REPLAY_POST, id, { userId: member.userId, createdAt });
    await scheduleJob(tx, DROP_REPLAY_POST_JOB, id, createdAt + KEPT_FOR);
    return { id };
  });
}

export async function dropReplayPost(
  service: GameService,
  tx: Transaction,
  id: string,
  change: Change,
): Promise<void> {
  await announceChange(service, tx, id, change);
  tx.delete(REPLAY_POST, id);
  cancelJob(tx, DROP_REPLAY_POST_JOB, id);
}

export const REPLAY_POST_DATA = personalData(REPLAY_POST, {
  forget: (service, tx, _post, _userId, id) => dropReplayPost(service, tx, id, 'withdrawn'),
  async purge(service, tx, { createdAt }, { at }, id) {
    if (createdAt <= at) await dropReplayPost(service, tx, id, 'withdrawn');
  },
});
