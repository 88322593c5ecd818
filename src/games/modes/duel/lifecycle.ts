import { scopeOf } from '../../../store/records/common.js';
import { type Ending, GAME, type Game } from '../../../store/records/game.js';
import type { Job } from '../../../store/records/job.js';
import type { Reader, Transaction } from '../../../store/store.js';
import { unlessDamaged } from '../../damage.js';
import { announceChange } from '../../front-end.js';
import { cancelJob, readJob, scheduleJob } from '../../jobs.js';
import { endGame, ownerOf } from '../../lifecycle.js';
import { canCount } from '../../scores/results.js';
import { recordDuel } from '../../scores/stats.js';
import type { GameService } from '../../service.js';
import { DAY, MINUTE } from '../../time.js';
import { walk } from '../../walk.js';
import {
  DUEL,
  type Duel,
  type DuelEnding,
  invitationsIndex,
  isOpen,
  openDuelsIndex,
  resultSchema,
  type Seat,
} from './records.js';

export const DUEL_JOB = 'duel';
export const LATE_DUEL_JOB = 'late-duel-result';
export const DUEL_SCORES_JOB = 'duel-scores';

/** Getting ready and racing must together fit the 15 minutes in which a private board can be edited unasked. */
export const DURATIONS = { invited: 10 * MINUTE, accepted: 5 * MINUTE, racing: 3 * MINUTE } as const;
const KEPT_AFTER_END = DAY;
export async function duelOf(reader: Reader, { contestId }: Game): Promise<Duel | undefined> {
  return contestId === null ? undefined : reader.get(DUEL, contestId);
}

export function mapSeats({ seats }: Duel, change: (seat: Seat, index: 0 | 1) => Seat): Duel['seats'] {
  return [change(seats[0], 0), change(seats[1], 1)];
}

/** Writes a duel that this transaction has read or made, with the job for its deadline. */
export async function saveDuel(service: GameService, tx: Transaction, duel: Duel): Promise<Duel> {
  tx.put(DUEL, duel.id, duel);
  await scheduleJob(tx, DUEL_JOB, duel.id, duel.deadline);
  await announceChange(service, tx, duel.id);
  return duel;
}

/** Ends a duel whose stage has run out; any other comes back as it is. */
export async function applyClock(service: GameService, tx: Transaction, duel: Duel): Promise<Duel> {
  if (!isOpen(duel) || service.clock.now() < duel.deadline) return duel;
  const ending = duel.stage === 'invited' ? 'ignored' : duel.stage === 'accepted' ? 'unready' : 'finished';
  return endDuel(service, tx, duel, ending);
}

/** A player backs out of an open duel. That is a loss only once the race is on. */
export function leave(
  service: GameService,
  tx: Transaction,
  duel: Duel,
  userId: string | null,
): Promise<Duel> {
  const leaver = duel.seats[0].userId === userId ? 0 : 1;
  if (duel.stage === 'racing') return endDuel(service, tx, duel, 'resigned', leaver);
  return endDuel(service, tx, duel, duel.stage === 'invited' && leaver === 1 ? 'declined' : 'withdrawn');
}

/** Every ending goes through here, once: the result, both players' records and both boards commit together. */
export async function endDuel(
  service: GameService,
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
  const deadline = service.clock.now() + KEPT_AFTER_END;
  // Saved first, so that the games' own endings find nothing left to decide.
  const ended = await saveDuel(service, tx, { ...duel, stage, seats, deadline });
  cancelJob(tx, DUEL_SCORES_JOB, duel.id);
  for (const { userId, gameId, result } of seats) {
    if (userId === null || gameId === null || result === null) continue;
    const member = { scope: scopeOf(duel.id), userId };
    if (await canCount(tx, member)) await recordDuel(tx, member, result);
    else await scheduleJob(tx, LATE_DUEL_JOB, gameId, service.clock.now(), result);
  }
  // A game that never got to count ends as a reset one does, with no result.
  const status: Ending = stage === 'finished' ? 'expired' : stage === 'resigned' ? 'quit' : 'reset';
  for (const game of await gamesOf(tx, duel)) {
    if (game?.status === 'playing') await endGame(service, tx, game, status);
    else if (game) await announceChange(service, tx, game.id);
  }
  return ended;
}

/** Counts the result of a player whose stats were damaged when the duel ended. */
export function recordLateDuel({ store }: GameService, { subjectId, data }: Job): Promise<void> {
  return store.transact(async (tx) => {
    const game = await tx.get(GAME, subjectId);
    const owner = game && ownerOf(game);
    if (!owner || !(await readJob(tx, LATE_DUEL_JOB, subjectId))) return;
    cancelJob(tx, LATE_DUEL_JOB, subjectId);
    await recordDuel(tx, owner, resultSchema.parse(data));
  });
}

/** A duel's job: ends it when a stage runs out, and later forgets it. */
export function ageDuel(service: GameService, duelId: string): Promise<void> {
  return service.store.transact(async (tx) => {
    const duel = await tx.get(DUEL, duelId);
    if (!duel || service.clock.now() < duel.deadline) return;
    if (isOpen(duel)) {
      await applyClock(service, tx, duel);
    } else {
      await announceChange(service, tx, duelId, 'deleted');
      tx.delete(DUEL, duelId);
    }
  });
}

export function publishScores(service: GameService, duelId: string): Promise<void> {
  return service.store.transact(async (tx) => {
    // Cancelled in the commit that reads the scores, so that any later move asks again.
    cancelJob(tx, DUEL_SCORES_JOB, duelId);
    const duel = await tx.get(DUEL, duelId);
    if (duel?.stage !== 'racing') return;
    await saveDuel(service, tx, await withScores(tx, duel));
    // A board in play gets the rival's score with its own next move, but one that is out of moves has none to come.
    for (const game of await gamesOf(tx, duel))
      if (game && game.status !== 'playing') await announceChange(service, tx, game.id);
  });
}

/** For a moderator: ends the open duels of a member or, with null, those of the server that have no game. */
export async function resetDuels(
  service: GameService,
  scope: string,
  userId: string | null,
  before: number,
): Promise<number> {
  const index = userId === null ? invitationsIndex(scope) : openDuelsIndex(scope, userId);
  let count = 0;
  for await (const { id } of walk(service.store, index, { max: before })) {
    const ending = service.store.transact(async (tx) => {
      const duel = await tx.get(DUEL, id);
      return duel && isOpen(duel) && endDuel(service, tx, duel, 'reset');
    });
    if (await unlessDamaged(ending)) count++;
  }
  return count;
}

/** Takes a person out of a duel. Deleting one's data in mid-race resigns it, so it cannot deny a win. */
export async function forgetDuellist(
  service: GameService,
  tx: Transaction,
  duel: Duel,
  userId: string,
): Promise<void> {
  const seats = mapSeats(duel, (seat) => (seat.userId === userId ? { ...seat, userId: null } : seat));
  const left = await applyClock(service, tx, await saveDuel(service, tx, { ...duel, seats }));
  if (isOpen(left)) await leave(service, tx, left, null);
  for (const { gameId } of seats) if (gameId !== null) await announceChange(service, tx, gameId);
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
