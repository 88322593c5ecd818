import { scheduleJob } from '../../jobs.js';
import { personalData } from '../../privacy/personal-data.js';
import type { GameView } from '../../views.js';
import type { Mode } from '../mode.js';
import { ageCoop, COOP_JOB, deleteCredit, disownCoop, KEPT_AFTER_END } from './play.js';
import { COOP, CREDIT } from './records.js';

declare module '../../refusals.js' {
  interface RefusalDetails {
    'coop-open': None;
    'coop-differs': { game: GameView };
    'coop-in-use': { abandonedAt: number };
  }
}

export const coopMode: Mode = {
  name: 'coop',
  everyoneMoves: true,
  async forbids(_world, _reader, game, action) {
    return game.status === 'playing' && action !== 'move' ? { refusal: 'coop-open' } : null;
  },
  async onMove(_world, tx, { id: gameId }, { userId }) {
    const moves = ((await tx.get(CREDIT, `${gameId}.${userId}`))?.moves ?? 0) + 1;
    tx.put(CREDIT, `${gameId}.${userId}`, { gameId, userId, moves });
  },
  async onEnd(service, tx, { id, contestId }) {
    if (contestId !== null) tx.delete(COOP, contestId);
    await scheduleJob(tx, COOP_JOB, id, service.clock.now() + KEPT_AFTER_END);
  },
  disown: disownCoop,
  jobs: { [COOP_JOB]: (service, job) => ageCoop(service, job.subjectId) },
  personalData: [personalData(CREDIT, { forget: deleteCredit })],
};
