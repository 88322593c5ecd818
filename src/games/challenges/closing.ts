import { GAME } from '../../store/records/game.js';
import { ENTRY, entrantsIndex, SHARE } from '../../store/records/share.js';
import { releaseAttempt } from '../attempts.js';
import { unlessDamaged } from '../damage.js';
import { forgetDisplay, touch } from '../displays.js';
import { scheduleJob } from '../jobs.js';
import { endGame } from '../lifecycle.js';
import { nextChange, SHARE_JOB, takesAttempts } from '../shares.js';
import { MINUTE } from '../time.js';
import { walk } from '../walk.js';
import type { World } from '../world.js';

/** A post's job: closes it when its time is up, and later forgets it. Its message stays. */
export async function ageShare(world: World, shareId: string): Promise<void> {
  const share = await unlessDamaged(world.store.get(SHARE, shareId));
  // A post that was retired or purged has closed before its attempts' own deadline.
  if (!share || !takesAttempts(world, share)) await endAttempts(world, shareId);
  if (await advanceStage(world, shareId)) await dropEntries(world, shareId);
}

async function endAttempts(world: World, shareId: string): Promise<void> {
  for await (const { id } of walk(world.store, entrantsIndex(shareId))) {
    const ending = world.store.transact(async (tx) => {
      const entry = await tx.get(ENTRY, id);
      const game = entry && (await tx.get(GAME, entry.gameId));
      if (game?.status === 'playing') await endGame(world, tx, game, 'expired');
    });
    await unlessDamaged(ending);
  }
}

/** True once the post's record is gone. */
function advanceStage(world: World, shareId: string): Promise<boolean> {
  const { store, clock } = world;
  return store.transact(async (tx) => {
    let share = await unlessDamaged(tx.get(SHARE, shareId));
    if (!share) return true;
    if (clock.now() >= nextChange(share)) {
      if (share.stage !== 'open') {
        await forgetDisplay(tx, shareId);
        tx.delete(SHARE, shareId);
        return true;
      }
      share = { ...share, stage: 'closed' };
      tx.put(SHARE, shareId, share);
      await touch(world, tx, shareId);
    }
    // After a long outage, the message still needs time to show that it has closed.
    await scheduleJob(tx, SHARE_JOB, shareId, Math.max(nextChange(share), clock.now() + MINUTE));
    return false;
  });
}

async function dropEntries({ store }: World, shareId: string): Promise<void> {
  for await (const { id } of walk(store, entrantsIndex(shareId))) {
    await store.transact(async (tx) => {
      const entry = await unlessDamaged(tx.get(ENTRY, id));
      if (entry) await releaseAttempt(tx, shareId, entry.userId);
      tx.delete(ENTRY, id);
    });
  }
}
