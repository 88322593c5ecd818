import { DEFAULT_RULES, DEFAULT_SIDE } from '../../engine/rules.js';
import { DUEL, type Duel, isOpen, openDuelsIndex, type Seat } from '../../store/records/duel.js';
import { GAME, type Game } from '../../store/records/game.js';
import type { Reader, Transaction } from '../../store/store.js';
import { readInScope } from '../access.js';
import { unlessDamaged } from '../damage.js';
import { newId, newSeed } from '../ids.js';
import { scheduleJob } from '../jobs.js';
import { createGame, DEADLINE_JOB, saveGame } from '../lifecycle.js';
import { isRefusal, type Refusal } from '../refusals.js';
import { checkNotBlocked } from '../servers.js';
import { walk } from '../walk.js';
import type { Member, World } from '../world.js';
import { applyClock, DURATIONS, gamesOf, leave, mapSeats, saveDuel } from './course.js';

/** One of the member's own duels, by an id that came from a button. */
export async function findDuel(reader: Reader, member: Member, duelId: string): Promise<Duel | Refusal> {
  const duel = await readInScope(reader, DUEL, member.scope, duelId);
  if (!duel) return { refusal: 'duel-gone' };
  return duel.seats.some(({ userId }) => userId === member.userId) ? duel : { refusal: 'not-your-duel' };
}

export function rivalOf({ seats }: Duel, userId: string | null): Seat {
  return seats[seats[0].userId === userId ? 1 : 0];
}

export async function checkOpponent(world: World, member: Member, userId: string): Promise<Refusal | null> {
  if (userId === member.userId) return { refusal: 'bad-opponent', why: 'self' };
  const blocked = await checkNotBlocked(world, { scope: member.scope, userId });
  return blocked && { refusal: 'bad-opponent', why: 'blocked' };
}

/** Invites an opponent. If they had the same idea first, this accepts theirs. */
export function invite(world: World, member: Member, opponentId: string): Promise<Duel | Refusal> {
  return world.store.transact(async (tx): Promise<Duel | Refusal> => {
    const open = await openDuels(world, tx, member);
    const pending = open.find(
      (duel) => duel.stage === 'invited' && rivalOf(duel, member.userId).userId === opponentId,
    );
    if (pending) return isInviter(pending, member) ? pending : accept(world, tx, member, pending);
    const busy = await clearTheWay(world, tx, member, open);
    if (busy) return busy;
    const seat = (userId: string): Seat => ({ userId, gameId: null, score: 0, result: null });
    const createdAt = world.clock.now();
    return saveDuel(world, tx, {
      id: newId(member.scope),
      seats: [seat(member.userId), seat(opponentId)],
      stage: 'invited',
      deadline: createdAt + DURATIONS.invited,
      seed: newSeed(),
      createdAt,
    });
  });
}

export function acceptInvitation(world: World, member: Member, duelId: string): Promise<Duel | Refusal> {
  return withDuel(world, member, duelId, async (tx, duel): Promise<Duel | Refusal> => {
    if (duel.stage !== 'invited') return duel;
    return isInviter(duel, member) ? { refusal: 'own-invitation' } : accept(world, tx, member, duel);
  });
}

/** Declines or withdraws. A late press does nothing, so that it cannot resign a race that has just begun. */
export function callOff(world: World, member: Member, duelId: string): Promise<Duel | Refusal> {
  return withDuel(world, member, duelId, async (tx, duel) =>
    isOpen(duel) && duel.stage !== 'racing' ? leave(world, tx, duel, member.userId) : duel,
  );
}

export function resign(world: World, member: Member, duelId: string): Promise<Duel | Refusal> {
  return withDuel(
    world,
    member,
    duelId,
    async (tx, duel): Promise<Duel | Refusal> =>
      isOpen(duel) ? leave(world, tx, duel, member.userId) : { refusal: 'duel-over' },
  );
}

/** The member's game in a duel. The first call makes it, and the second player's starts the race for both. */
export function getReady(world: World, member: Member, duelId: string): Promise<Game | Refusal> {
  return withDuel(world, member, duelId, async (tx, duel): Promise<Game | Refusal> => {
    if (!isOpen(duel)) return { refusal: 'duel-over' };
    if (duel.stage === 'invited') return { refusal: 'duel-waiting' };
    const gameId = duel.seats.find(({ userId }) => userId === member.userId)?.gameId ?? null;
    if (gameId !== null) return (await tx.get(GAME, gameId)) ?? { refusal: 'game-gone' };

    const [waiting] = (await gamesOf(tx, duel)).filter((game) => game !== undefined);
    const deadline = waiting ? world.clock.now() + DURATIONS.racing : duel.deadline;
    if (waiting) {
      await saveGame(world, tx, { ...waiting, deadline });
      await scheduleJob(tx, DEADLINE_JOB, waiting.id, deadline);
    }
    const game = await createGame(world, tx, member, {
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
    await saveDuel(world, tx, { ...duel, seats, deadline, stage: waiting ? 'racing' : 'accepted' });
    return game;
  });
}

/** Every press checks the clock, since the deadline's job may not have run yet. */
function withDuel<T>(
  world: World,
  member: Member,
  duelId: string,
  work: (tx: Transaction, duel: Duel) => Promise<T | Refusal>,
): Promise<T | Refusal> {
  return world.store.transact(async (tx) => {
    const duel = await findDuel(tx, member, duelId);
    return isRefusal(duel) ? duel : work(tx, await applyClock(world, tx, duel));
  });
}

async function accept(world: World, tx: Transaction, member: Member, duel: Duel): Promise<Duel | Refusal> {
  const busy = await clearTheWay(world, tx, member, await openDuels(world, tx, member));
  const deadline = world.clock.now() + DURATIONS.accepted;
  return busy ?? saveDuel(world, tx, { ...duel, stage: 'accepted', deadline });
}

/** One duel at a time: an unanswered invitation of the member's own gives way, and an accepted one does not. */
async function clearTheWay(
  world: World,
  tx: Transaction,
  member: Member,
  open: readonly Duel[],
): Promise<Refusal | null> {
  const underWay = open.find(({ stage }) => stage !== 'invited');
  if (underWay) return { refusal: 'already-duelling', duelId: underWay.id };
  for (const duel of open) if (isInviter(duel, member)) await leave(world, tx, duel, member.userId);
  return null;
}

async function openDuels(world: World, tx: Transaction, { scope, userId }: Member): Promise<Duel[]> {
  const duels = [];
  for await (const { id } of walk(world.store, openDuelsIndex(scope, userId))) {
    const duel = await unlessDamaged(tx.get(DUEL, id));
    if (duel) duels.push(await applyClock(world, tx, duel));
  }
  return duels.filter(isOpen);
}

function isInviter({ seats }: Duel, member: Member): boolean {
  return seats[0].userId === member.userId;
}
