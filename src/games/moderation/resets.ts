import { z } from 'zod';
import { scopeOf } from '../../store/records/common.js';
import { displaysOfIndex } from '../../store/records/display.js';
import { invitationsIndex } from '../../store/records/duel.js';
import { GAME, playingIndex } from '../../store/records/game.js';
import type { Job } from '../../store/records/job.js';
import type { Transaction } from '../../store/store.js';
import { wipeResults } from '../challenges/results.js';
import { unlessDamaged } from '../damage.js';
import { takeDown } from '../displays.js';
import { resetDuels } from '../duels/course.js';
import { newId } from '../ids.js';
import { cancelJob, readJob, scheduleJob } from '../jobs.js';
import { endGame } from '../lifecycle.js';
import type { Refusal } from '../refusals.js';
import { removeShare } from '../shares.js';
import { MINUTE, SECOND } from '../time.js';
import { walk } from '../walk.js';
import type { Member, World } from '../world.js';
import { audit } from './audit.js';

export const RESET_JOB = 'reset';
export const PROPOSAL_JOB = 'proposal';
const PROPOSAL_LIFETIME = 15 * MINUTE;

const orderSchema = z.object({
  /** Null is everyone in the server. */
  targetId: z.string().nullable(),
  reason: z.string().nullable(),
  purge: z.boolean(),
  /** Games that start later are left alone. */
  at: z.number(),
});
type Order = z.infer<typeof orderSchema>;

/** Ends a member's games in the moderator's server, and returns how many. */
export async function resetMember(
  world: World,
  moderator: Member,
  wanted: Omit<Order, 'at'>,
): Promise<number> {
  const order = { ...wanted, at: world.clock.now() };
  const orderId = newId(moderator.scope);
  await world.store.transact((tx) => placeOrder(world, tx, moderator, orderId, order));
  return completeOrder(world, orderId, order);
}

/** Keeps the reason for a server-wide reset, which is too long for a button, until it is confirmed. */
export async function proposeResetAll(
  world: World,
  moderator: Member,
  reason: string | null,
): Promise<{ proposalId: string; count: number }> {
  const proposalId = newId(moderator.scope);
  await world.store.transact((tx) =>
    scheduleJob(tx, PROPOSAL_JOB, proposalId, world.clock.now() + PROPOSAL_LIFETIME, reason),
  );
  const games = await world.store.count(playingIndex(moderator.scope));
  return { proposalId, count: games + (await world.store.count(invitationsIndex(moderator.scope))) };
}

export async function confirmResetAll(
  world: World,
  moderator: Member,
  proposalId: string,
): Promise<number | Refusal> {
  const order = await world.store.transact(async (tx) => {
    const at = world.clock.now();
    const proposal =
      scopeOf(proposalId) === moderator.scope ? await readJob(tx, PROPOSAL_JOB, proposalId) : undefined;
    if (!proposal || proposal.dueAt <= at) return null;
    const confirmed = orderSchema.parse({ targetId: null, reason: proposal.data, purge: false, at });
    cancelJob(tx, PROPOSAL_JOB, proposalId);
    await placeOrder(world, tx, moderator, proposalId, confirmed);
    return confirmed;
  });
  return order ? completeOrder(world, proposalId, order) : { refusal: 'stale-confirmation' };
}

/** A reset can take many commits, so it is stored first: after a crash, its job finishes the work. */
async function placeOrder(
  world: World,
  tx: Transaction,
  moderator: Member,
  orderId: string,
  order: Order,
): Promise<void> {
  const { targetId, reason, purge, at } = order;
  await audit(world, tx, moderator, {
    action: targetId === null ? 'reset-all' : purge ? 'purge' : 'reset',
    targetId,
    reason,
  });
  await scheduleJob(tx, RESET_JOB, orderId, at + 5 * SECOND, order);
}

async function completeOrder(world: World, orderId: string, order: Order): Promise<number> {
  const count = await carryOut(world, scopeOf(orderId), order);
  await world.store.transact(async (tx) => cancelJob(tx, RESET_JOB, orderId));
  return count;
}

export async function finishReset(world: World, job: Job): Promise<void> {
  await carryOut(world, scopeOf(job.subjectId), orderSchema.parse(job.data));
}

async function carryOut(
  world: World,
  scope: string,
  { targetId, reason, purge, at }: Order,
): Promise<number> {
  const { store } = world;
  let count = 0;
  for await (const { id } of walk(store, playingIndex(scope, targetId ?? undefined), { max: at })) {
    const ending = store.transact(async (tx) => {
      const game = await tx.get(GAME, id);
      // Resetting one side of a duel has ended the other.
      if (game?.status === 'reset') return true;
      return game?.status === 'playing' && endGame(world, tx, { ...game, resetReason: reason }, 'reset');
    });
    if (await unlessDamaged(ending)) count++;
  }
  count += await resetDuels(world, scope, targetId, at);
  if (purge && targetId !== null) {
    await store.transact((tx) => wipeResults(world, tx, { scope, userId: targetId }));
    for await (const { id } of walk(store, displaysOfIndex(scope, targetId))) {
      const purging = store.transact(async (tx) => {
        await takeDown(world, tx, id);
        await removeShare(world, tx, id);
      });
      await unlessDamaged(purging);
    }
  }
  return count;
}
