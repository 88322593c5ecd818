import { unlessDamaged } from '../../damage.js';
import { announceChange } from '../../front-end.js';
import { readJob, scheduleJob } from '../../jobs.js';
import { personalData } from '../../privacy/personal-data.js';
import { SECOND } from '../../time.js';
import type { Mode } from '../mode.js';
import {
  ageDuel,
  applyClock,
  DUEL_JOB,
  DUEL_SCORES_JOB,
  duelOf,
  endDuel,
  forgetDuellist,
  gamesOf,
  LATE_DUEL_JOB,
  leave,
  publishScores,
  recordLateDuel,
  resetDuels,
} from './lifecycle.js';
import { DUEL, invitationsIndex, isOpen } from './records.js';

declare module '../../refusals.js' {
  interface RefusalDetails {
    'bad-opponent': { why: 'self' | 'bot' | 'absent' | 'blocked' };
    'already-duelling': { duelId: string };
    'own-invitation': None;
    'not-your-duel': None;
    'duel-waiting': None;
    'duel-open': None;
    'duel-over': None;
    'duel-gone': None;
    'no-duel-game': None;
  }
}

/** A channel's boards share about one edit a second, which a race must not use up. */
const SCORES_EVERY = 2 * SECOND;

const duels = personalData(DUEL, {
  show: (duel, userId) => ({
    ...duel,
    seats: duel.seats.map((seat) => (seat.userId === userId ? seat : { score: seat.score })),
  }),
  forget: forgetDuellist,
  async purge(service, tx, { id, seats, createdAt }, { userId, at }) {
    if (seats[0].userId === userId && createdAt <= at) await announceChange(service, tx, id, 'withdrawn');
  },
});

export const duelMode: Mode = {
  name: 'duel',
  async forbids(service, reader, game, action) {
    const duel = await duelOf(reader, game);
    if (!duel || !isOpen(duel)) return null;
    if (action !== 'move') return { refusal: 'duel-open' };
    return duel.stage === 'accepted' && service.clock.now() < duel.deadline
      ? { refusal: 'duel-waiting' }
      : null;
  },
  async onMove(service, tx, { contestId }) {
    if (contestId !== null && !(await readJob(tx, DUEL_SCORES_JOB, contestId)))
      await scheduleJob(tx, DUEL_SCORES_JOB, contestId, service.clock.now() + SCORES_EVERY);
  },
  async onEnd(service, tx, game) {
    const found = await unlessDamaged(duelOf(tx, game));
    const duel = found && (await applyClock(service, tx, found));
    if (!duel || !isOpen(duel)) return;
    if (game.status === 'reset') await endDuel(service, tx, duel, 'reset');
    else if (game.status === 'quit') await leave(service, tx, duel, game.ownerId);
    else if ((await gamesOf(tx, duel)).every((each) => each?.status !== 'playing'))
      await endDuel(service, tx, duel, 'finished');
  },
  invitations: { count: ({ store }, scope) => store.count(invitationsIndex(scope)), reset: resetDuels },
  jobs: {
    [LATE_DUEL_JOB]: recordLateDuel,
    [DUEL_JOB]: (service, job) => ageDuel(service, job.subjectId),
    [DUEL_SCORES_JOB]: (service, job) => publishScores(service, job.subjectId),
  },
  personalData: [duels],
};
