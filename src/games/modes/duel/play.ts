import { DEFAULT_RULES, DEFAULT_SIDE } from '../../../engine/rules.js';
import { GAME, type Game } from '../../../store/records/game.js';
import type { Reader, Transaction } from '../../../store/store.js';
import { readInScope } from '../../access.js';
import { unlessDamaged } from '../../damage.js';
import { newId, newSeed } from '../../ids.js';
import { scheduleJob } from '../../jobs.js';
import { createGame, DEADLINE_JOB, saveGame } from '../../lifecycle.js';
import { isRefusal, type Refusal } from '../../refusals.js';
import { checkNotBlocked } from '../../servers.js';
import type { GameService, Member } from '../../service.js';
import { type GameView, type Seedless, transactForView, viewOrRefusal } from '../../views.js';
import { walk } from '../../walk.js';
import { applyClock, DURATIONS, gamesOf, leave, mapSeats, saveDuel } from './lifecycle.js';
import { DUEL, type Duel, isOpen, openDuelsIndex, type Seat } from './records.js';
import { type DuelView, rivalOf } from './views.js';

/** One of the member's own duels, by an id that they sent. */
async function findDuel(reader: Reader, member: Member, duelId: string): Promise<Duel | Refusal> {
  const duel = await readInScope(reader, DUEL, member.scope, duelId);
  if (!duel) return { refusal: 'duel-gone' };
  return duel.seats.some(({ userId }) => userId === member.userId) ? duel : { refusal: 'not-your-duel' };
}

export async function viewDuel(
  { store }: GameService,
  member: Member,
  duelId: string,
): Promise<DuelView | Refusal> {
  return viewOrRefusal(await findDuel(store, member, duelId));
}

export async function checkOpponent(
  service: GameService,
  member: Member,
  userId: string,
): Promise<Refusal | null> {
  if (userId === member.userId) return { refusal: 'bad-opponent', why: 'self' };
  const blocked = await checkNotBlocked(service, { scope: member.scope, userId });
  return blocked && { refusal: 'bad-opponent', why: 'blocked' };
}

/** Invites an opponent. If they had the same idea first, this accepts theirs. */
export function invite(
  service: GameService,
  member: Member,
  opponentId: string,
): Promise<DuelView | Refusal> {
  const send = (): Promise<DuelView | Refusal> =>
    transactForView(service, async (tx): Promise<Duel | Refusal> => {
      const open = await openDuels(service, tx, member);
      const pending = open.find(
        (duel) => duel.stage === 'invited' && rivalOf(duel, member.userId).userId === opponentId,
      );
      if (pending) return isInviter(pending, member) ? pending : accept(service, tx, member, pending);
      const busy = await checkFreeToDuel(service, tx, member, open);
      if (busy) return busy;
      const seat = (userId: string): Seat => ({ userId, gameId: null, score: 0, result: null });
      const createdAt = service.clock.now();
      return saveDuel(service, tx, {
        id: newId(member.scope),
        seats: [seat(member.userId), seat(opponentId)],
        stage: 'invited',
        deadline: createdAt + DURATIONS.invited,
        seed: newSeed(),
        createdAt,
      });
    });
  // Transactions do not guard the index of open duels, so a server's invitations take turns.
  return service.queues.acquire(`invitations ${member.scope}`, send);
}

export function acceptInvitation(
  service: GameService,
  member: Member,
  duelId: string,
): Promise<DuelView | Refusal> {
  return withDuel(service, member, duelId, async (tx, duel): Promise<Duel | Refusal> => {
    if (duel.stage !== 'invited') return duel;
    return isInviter(duel, member) ? { refusal: 'own-invitation' } : accept(service, tx, member, duel);
  });
}

/** Declines or withdraws. A late press does nothing, so that it cannot resign a race that has just begun. */
export function callOff(service: GameService, member: Member, duelId: string): Promise<DuelView | Refusal> {
  return withDuel(service, member, duelId, async (tx, duel) =>
    isOpen(duel) && duel.stage !== 'racing' ? leave(service, tx, duel, member.userId) : duel,
  );
}

export function resign(service: GameService, member: Member, duelId: string): Promise<DuelView | Refusal> {
  return withDuel(
    service,
    member,
    duelId,
    async (tx, duel): Promise<Duel | Refusal> =>
      isOpen(duel) ? leave(service, tx, duel, member.userId) : { refusal: 'duel-over' },
  );
}

/** The member's game in a duel. The first call makes it, and the second player's starts the race for both. */
export function getReady(service: GameService, member: Member, duelId: string): Promise<GameView | Refusal> {
  return withDuel(service, member, duelId, async (tx, duel): Promise<Game | Refusal> => {
    if (!isOpen(duel)) return { refusal: 'duel-over' };
    if (duel.stage === 'invited') return { refusal: 'duel-waiting' };
    const gameId = duel.seats.find(({ userId }) => userId === member.userId)?.gameId ?? null;
    if (gameId !== null) return (await tx.get(GAME, gameId)) ?? { refusal: 'game-gone' };

    const [waiting] = (await gamesOf(tx, duel)).filter((game) => game !== undefined);
    const deadline = waiting ? service.clock.now() + DURATIONS.racing : duel.deadline;
    if (waiting) {
      await saveGame(service, tx, { ...waiting, deadline });
      await scheduleJob(tx, DEADLINE_JOB, waiting.id, deadline);
    }
    const game = await createGame(service, tx, member, {
      mode: 'duel',
      contestId: duel.id,
      start: DEFAULT_SIDE,
      rules: DEFAULT_RULES,
      seed: duel.seed,
      deadline,
    });
    const seats = mapSeats(duel, (seat) =>
      seat.userId === member.userId ? { ...seat, gameId: game.id } : seat,
    );
    await saveDuel(service, tx, { ...duel, seats, deadline, stage: waiting ? 'racing' : 'accepted' });
    return game;
  });
}

/** Every press checks the clock, since the deadline's job may not have run yet. */
function withDuel<T extends Game | Duel>(
  service: GameService,
  member: Member,
  duelId: string,
  work: (tx: Transaction, duel: Duel) => Promise<T | Refusal>,
): Promise<Seedless<T> | Refusal> {
  return transactForView<T>(service, async (tx) => {
    const duel = await findDuel(tx, member, duelId);
    return isRefusal(duel) ? duel : work(tx, await applyClock(service, tx, duel));
  });
}

async function accept(
  service: GameService,
  tx: Transaction,
  member: Member,
  duel: Duel,
): Promise<Duel | Refusal> {
  const busy = await checkFreeToDuel(service, tx, member, await openDuels(service, tx, member));
  const deadline = service.clock.now() + DURATIONS.accepted;
  return busy ?? saveDuel(service, tx, { ...duel, stage: 'accepted', deadline });
}

/** One duel at a time: an unanswered invitation of the member's own gives way, and an accepted one does not. */
async function checkFreeToDuel(
  service: GameService,
  tx: Transaction,
  member: Member,
  open: readonly Duel[],
): Promise<Refusal | null> {
  const underWay = open.find(({ stage }) => stage !== 'invited');
  if (underWay) return { refusal: 'already-duelling', duelId: underWay.id };
  for (const duel of open) if (isInviter(duel, member)) await leave(service, tx, duel, member.userId);
  return null;
}

async function openDuels(service: GameService, tx: Transaction, { scope, userId }: Member): Promise<Duel[]> {
  const duels = [];
  for await (const { id } of walk(service.store, openDuelsIndex(scope, userId))) {
    const duel = await unlessDamaged(tx.get(DUEL, id));
    if (duel) duels.push(await applyClock(service, tx, duel));
  }
  return duels.filter(isOpen);
}

function isInviter({ seats }: Duel, member: Member): boolean {
  return seats[0].userId === member.userId;
}
