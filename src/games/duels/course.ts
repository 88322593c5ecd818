import { scopeOf } from '../../store/records/common.js';
import {
  DUEL,
  type Duel,
  type DuelEnding,
  invitationsIndex,
  isOpen,
  openDuelsIndex,
  type Seat,
} from '../../store/records/duel.js';
import { type Ending, GAME, type Game } from '../../store/records/game.js';
import type { Reader, Transaction } from '../../store/store.js';
import { unlessDamaged } from '../damage.js';
import { forgetDisplay, touch } from '../displays.js';
import { cancelJob, readJob, scheduleJob } from '../jobs.js';
import { endGame } from '../lifecycle.js';
import { recordDuel } from '../scores/stats.js';
import { DAY, MINUTE, SECOND } from '../time.js';
import { walk } from '../walk.js';
import type { Mode, World } from '../world.js';

export const DUEL_JOB = 'duel';
export const DUEL_SCORES_JOB = 'duel-scores';

/** Getting ready and racing must together fit the 15 minutes in which a private board can be edited unasked. */
export const DURATIONS = { invited: 10 * MINUTE, accepted: 5 * MINUTE, racing: 3 * MINUTE } as const;
const KEPT_AFTER_END = DAY;
/** A channel's boards share about one edit a second, which a race must not use up. */
const SCORES_EVERY = 2 * SECOND;

export const duelMode: Mode = {
  async forbids(world, reader, game, use) {
    const duel = await duelOf(reader, game);
    if (!duel || !isOpen(duel)) return null;
    if (use !== 'move') return { refusal: 'duel-open' };
    return duel.stage === 'accepted' && world.clock.now() < duel.deadline
      ? { refusal: 'duel-waiting' }
      : null;
  },
  async onMove(world, tx, { contestId }) {
    if (contestId !== null && !(await readJob(tx, DUEL_SCORES_JOB, contestId)))
      await scheduleJob(tx, DUEL_SCORES_JOB, contestId, world.clock.now() + SCORES_EVERY);
  },
  async onEnd(world, tx, game) {
    const found = await unlessDamaged(duelOf(tx, game));
    const duel = found && (await applyClock(world, tx, found));
    if (!duel || !isOpen(duel)) return;
    if (game.status === 'reset') await endDuel(world, tx, duel, 'reset');
    else if (game.status === 'quit') await leave(world, tx, duel, game.ownerId);
    else if ((await gamesOf(tx, duel)).every((each) => each?.status !== 'playing'))
      await endDuel(world, tx, duel, 'finished');
  },
};

export async function duelOf(reader: Reader, { contestId }: Game): Promise<Duel | undefined> {
  return contestId === null ? undefined : reader.get(DUEL, contestId);
}

export function mapSeats({ seats }: Duel, change: (seat: Seat, index: 0 | 1) => Seat): Duel['seats'] {
  return [change(seats[0], 0), change(seats[1], 1)];
}

/** Writes a duel that this transaction has read or made, with the job for its deadline. */
export async function saveDuel(world: World, tx: Transaction, duel: Duel): Promise<Duel> {
  tx.put(DUEL, duel.id, duel);
  await scheduleJob(tx, DUEL_JOB, duel.id, duel.deadline);
  await touch(world, tx, duel.id);
  return duel;
}

/** Ends a duel whose stage has run out; any other comes back as it is. */
export async function applyClock(world: World, tx: Transaction, duel: Duel): Promise<Duel> {
  if (!isOpen(duel) || world.clock.now() < duel.deadline) return duel;
  const ending = duel.stage === 'invited' ? 'ignored' : duel.stage === 'accepted' ? 'unready' : 'finished';
  return endDuel(world, tx, duel, ending);
}

/** A player backs out of an open duel. That is a loss only once the race is on. */
export function leave(world: World, tx: Transaction, duel: Duel, userId: string | null): Promise<Duel> {
  const leaver = duel.seats[0].userId === userId ? 0 : 1;
  if (duel.stage === 'racing') return endDuel(world, tx, duel, 'resigned', leaver);
  return endDuel(world, tx, duel, duel.stage === 'invited' && leaver === 1 ? 'declined' : 'withdrawn');
}

/** Every ending goes through here, once: the result, both players' records and both boards commit together. */
async function endDuel(
  world: World,
  tx: Transaction,
  duel: Duel,
  stage: DuelEnding,
  resigner?: 0 | 1,
): Promise<Duel> {
  const scored = await withScores(tx, duel);
  const resultOf = ({ score }: Seat, index: 0 | 1): Seat['result'] => {
    if (stage === 'resigned') return index === resigner ? 'lost' : 'won';
    const rival = scored.seats[index === 0 ? 1 : 0].score;
    return stage !== 'finished' ? null : score === rival ? 'drawn' : score > rival ? 'won' : 'lost';
  };
  const seats = mapSeats(scored, (seat, index) => ({ ...seat, result: resultOf(seat, index) }));
  const deadline = world.clock.now() + KEPT_AFTER_END;
  // Saved first, so that the games' own endings find nothing left to decide.
  const ended = await saveDuel(world, tx, { ...duel, stage, seats, deadline });
  cancelJob(tx, DUEL_SCORES_JOB, duel.id);
  for (const { userId, result } of seats) {
    if (userId !== null && result !== null) await recordDuel(tx, { scope: scopeOf(duel.id), userId }, result);
  }
  // A game that never got to count ends as a reset one does, with no result.
  const status: Ending = stage === 'finished' ? 'expired' : stage === 'resigned' ? 'quit' : 'reset';
  for (const game of await gamesOf(tx, duel)) {
    if (game?.status === 'playing') await endGame(world, tx, game, status);
    else if (game) await touch(world, tx, game.id);
  }
  return ended;
}

/** A duel's job: ends it when a stage runs out, and later forgets it. Its message stays. */
export function ageDuel(world: World, duelId: string): Promise<void> {
  return world.store.transact(async (tx) => {
    const duel = await tx.get(DUEL, duelId);
    if (!duel || world.clock.now() < duel.deadline) return;
    if (isOpen(duel)) {
      await applyClock(world, tx, duel);
    } else {
      await forgetDisplay(tx, duelId);
      tx.delete(DUEL, duelId);
    }
  });
}

export function publishScores(world: World, duelId: string): Promise<void> {
  return world.store.transact(async (tx) => {
    // Cancelled in the commit that reads the scores, so that any later move asks again.
    cancelJob(tx, DUEL_SCORES_JOB, duelId);
    const duel = await tx.get(DUEL, duelId);
    if (duel?.stage === 'racing') await saveDuel(world, tx, await withScores(tx, duel));
  });
}

/** For a moderator: ends the open duels of a member or, with null, those of the server that have no game. */
export async function resetDuels(
  world: World,
  scope: string,
  userId: string | null,
  before: number,
): Promise<number> {
  const index = userId === null ? invitationsIndex(scope) : openDuelsIndex(scope, userId);
  let count = 0;
  for await (const { id } of walk(world.store, index, { max: before })) {
    const ending = world.store.transact(async (tx) => {
      const duel = await tx.get(DUEL, id);
      return duel && isOpen(duel) && endDuel(world, tx, duel, 'reset');
    });
    if (await unlessDamaged(ending)) count++;
  }
  return count;
}

/** Takes a person out of a duel. Deleting one's data in mid-race resigns it, so it cannot deny a win. */
export async function forgetDuellist(
  world: World,
  tx: Transaction,
  duel: Duel,
  userId: string,
): Promise<void> {
  const seats = mapSeats(duel, (seat) => (seat.userId === userId ? { ...seat, userId: null } : seat));
  const left = await applyClock(world, tx, await saveDuel(world, tx, { ...duel, seats }));
  if (isOpen(left)) await leave(world, tx, left, null);
  for (const { gameId } of seats) if (gameId !== null) await touch(world, tx, gameId);
}

export function gamesOf(reader: Reader, { seats }: Duel): Promise<(Game | undefined)[]> {
  return Promise.all(
    seats.map(async ({ gameId }) => (gameId === null ? undefined : unlessDamaged(reader.get(GAME, gameId)))),
  );
}

async function withScores(reader: Reader, duel: Duel): Promise<Duel> {
  const games = await gamesOf(reader, duel);
  const seats = mapSeats(duel, (seat, index) => ({
    ...seat,
    score: games[index]?.position.score ?? seat.score,
  }));
  return { ...duel, seats };
}
