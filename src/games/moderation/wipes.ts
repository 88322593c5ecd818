import { SCORE, WIPE } from '../../store/records/score.js';
import type { Transaction } from '../../store/store.js';
import { unlessDamaged } from '../damage.js';
import { newId } from '../ids.js';
import { cancelJob, scheduleJob } from '../jobs.js';
import { sumOverModes } from '../modes/mode.js';
import { enterScore } from '../scores/entries.js';
import { betterOf, NO_BEST, readStats, updateStats } from '../scores/stats.js';
import type { GameService, Member } from '../service.js';
import { DAY } from '../time.js';
import { audit } from './audit.js';

export const DROP_WIPE_JOB = 'drop-wipe';

/** How long a reset or a wipe can be taken back. */
export const RESTORE_WINDOW = 7 * DAY;

/** Takes a member off the server's leaderboards, its shared posts among them, and returns how many they were on. */
export function wipeMember(
  service: GameService,
  moderator: Member,
  { targetId, reason }: { targetId: string; reason: string | null },
): Promise<number> {
  const member = { scope: moderator.scope, userId: targetId };
  return service.store.transact(async (tx) => {
    const { best, scoreIds } = await readStats(tx, member);
    const ids = Object.values(scoreIds);
    const count =
      ids.length + (await sumOverModes(service, (mode) => mode.results?.wipe(service, tx, member)));
    if (count === 0) return 0;
    const found = await Promise.all(ids.map((id) => unlessDamaged(tx.get(SCORE, id))));
    for (const id of ids) tx.delete(SCORE, id);
    await updateStats(tx, member, () => ({ best: NO_BEST, scoreIds: {} }));
    const wipeId = newId(member.scope);
    const at = service.clock.now();
    tx.put(WIPE, wipeId, {
      userId: targetId,
      at,
      best,
      scores: found.filter((score) => score !== undefined),
    });
    await scheduleJob(tx, DROP_WIPE_JOB, wipeId, at + RESTORE_WINDOW);
    await audit(service, tx, moderator, { action: 'wipe-scores', targetId, reason });
    return count;
  });
}

/** Puts a wipe's scores back where none is better, and returns how many of their boards are still kept. */
export async function undoWipe(
  service: GameService,
  tx: Transaction,
  member: Member,
  wipeId: string,
): Promise<number> {
  const wipe = await unlessDamaged(tx.get(WIPE, wipeId));
  if (!wipe) return 0;
  let count = 0;
  for (const score of wipe.scores) {
    if (await enterScore(service, tx, member.scope, score)) count++;
  }
  await updateStats(tx, member, ({ best }) => ({ best: betterOf(best, wipe.best) }));
  tx.delete(WIPE, wipeId);
  cancelJob(tx, DROP_WIPE_JOB, wipeId);
  return count;
}

export function dropWipe({ store }: GameService, wipeId: string): Promise<void> {
  return store.transact(async (tx) => tx.delete(WIPE, wipeId));
}
