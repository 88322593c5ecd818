import { z } from 'zod';
import { scopeOf, userIndex } from '../../store/records/common.js';
import { GAME, playingIndex } from '../../store/records/game.js';
import type { Job } from '../../store/records/job.js';
import type { Transaction } from '../../store/store.js';
import { unlessDamaged } from '../damage.js';
import { newId } from '../ids.js';
import { cancelJob, readJob, scheduleJob } from '../jobs.js';
import { endGame } from '../lifecycle.js';
import { sumOverModes } from '../modes/mode.js';
import { treatmentOf } from '../privacy/personal-data.js';
import type { Refusal } from '../refusals.js';
import type { GameService, Member } from '../service.js';
import { MINUTE, SECOND } from '../time.js';
import { walk } from '../walk.js';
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
  service: GameService,
  moderator: Member,
  wanted: Omit<Order, 'at'>,
): Promise<number> {
  const order = { ...wanted, at: service.clock.now() };
  const orderId = newId(moderator.scope);
  await service.store.transact((tx) => placeOrder(service, tx, moderator, orderId, order));
  return completeOrder(service, orderId, order);
}

/** Keeps the reason for a server-wide reset, which is too long for a button, until it is confirmed. */
export async function proposeResetAll(
  service: GameService,
  moderator: Member,
  reason: string | null,
): Promise<{ proposalId: string; count: number }> {
  const proposalId = newId(moderator.scope);
  await service.store.transact((tx) =>
    scheduleJob(tx, PROPOSAL_JOB, proposalId, service.clock.now() + PROPOSAL_LIFETIME, reason),
  );
  const games = await service.store.count(playingIndex(moderator.scope));
  const invitations = await sumOverModes(service, (mode) =>
    mode.invitations?.count(service, moderator.scope),
  );
  return { proposalId, count: games + invitations };
}

export async function confirmResetAll(
  service: GameService,
  moderator: Member,
  proposalId: string,
): Promise<number | Refusal> {
  const order = await service.store.transact(async (tx) => {
    const at = service.clock.now();
    const proposal =
      scopeOf(proposalId) === moderator.scope ? await readJob(tx, PROPOSAL_JOB, proposalId) : undefined;
    if (!proposal || proposal.dueAt <= at) return null;
    const confirmed = orderSchema.parse({ targetId: null, reason: proposal.data, purge: false, at });
    cancelJob(tx, PROPOSAL_JOB, proposalId);
    await placeOrder(service, tx, moderator, proposalId, confirmed);
    return confirmed;
  });
  return order ? completeOrder(service, proposalId, order) : { refusal: 'stale-confirmation' };
}

/** A reset can take many commits, so it is stored first: after a crash, its job finishes the work. */
async function placeOrder(
  service: GameService,
  tx: Transaction,
  moderator: Member,
  orderId: string,
  order: Order,
): Promise<void> {
  const { targetId, reason, purge, at } = order;
  await audit(service, tx, moderator, {
    action: targetId === null ? 'reset-all' : purge ? 'purge' : 'reset',
    targetId,
    reason,
  });
  await scheduleJob(tx, RESET_JOB, orderId, at + 5 * SECOND, order);
}

async function completeOrder(service: GameService, orderId: string, order: Order): Promise<number> {
  const count = await carryOut(service, scopeOf(orderId), order);
  await service.store.transact(async (tx) => cancelJob(tx, RESET_JOB, orderId));
  return count;
}

export async function finishReset(service: GameService, job: Job): Promise<void> {
  await carryOut(service, scopeOf(job.subjectId), orderSchema.parse(job.data));
}

async function carryOut(
  service: GameService,
  scope: string,
  { targetId, reason, purge, at }: Order,
): Promise<number> {
  const { store } = service;
  let count = 0;
  for await (const { id } of walk(store, playingIndex(scope, targetId ?? undefined), { max: at })) {
    const ending = store.transact(async (tx) => {
      const game = await tx.get(GAME, id);
      // Resetting one side of a duel has ended the other.
      if (game?.status === 'reset') return true;
      return game?.status === 'playing' && endGame(service, tx, { ...game, resetReason: reason }, 'reset');
    });
    if (await unlessDamaged(ending)) count++;
  }
  count += await sumOverModes(service, (mode) => mode.invitations?.reset(service, scope, targetId, at));
  if (purge && targetId !== null) await purgeMember(service, { scope, userId: targetId });
  return count;
}

/** Withdraws everything of a member's that others can see in the server. */
async function purgeMember(service: GameService, member: Member): Promise<void> {
  const { store } = service;
  await store.transact((tx) => sumOverModes(service, (mode) => mode.results?.wipe(service, tx, member)));
  for await (const hit of walk(store, userIndex(member.userId))) {
    if (scopeOf(hit.id) !== member.scope) continue;
    await unlessDamaged(
      store.transact((tx) => treatmentOf(service, hit).purge(service, tx, hit.id, member.userId)),
    );
  }
}
