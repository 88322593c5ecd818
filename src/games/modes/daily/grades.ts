import { type Verdict, verdictOf } from '../../../coach/verdict.js';
import { startPosition } from '../../../engine/play.js';
import { scopeOf } from '../../../store/records/common.js';
import type { Game } from '../../../store/records/game.js';
import { announceChange } from '../../front-end.js';
import { startOf } from '../../history.js';
import { dailyIdOf } from '../../scores/leaderboards.js';
import type { GameService } from '../../service.js';
import { attemptOf, saveAttempt } from './attempt.js';
import { type Attempt, playIdOf } from './records.js';

const GRADE_OF: Readonly<Record<Verdict, NonNullable<Attempt['grades']>[number]>> = {
  best: 'good',
  good: 'good',
  inaccuracy: 'doubtful',
  mistake: 'bad',
  blunder: 'bad',
};

/** Has the coach grade a finished attempt. The first grades to be stored stay, whatever a later coach would say. */
export async function gradeAttempt(service: GameService, game: Game): Promise<void> {
  const { store, workers } = service;
  const finished = await attemptOf(store, game);
  if (!finished?.ending || finished.grades) return;
  const start = await startOf(store, game);
  const graded = await workers.run('grade', {
    deal: { rules: game.rules, seed: game.seed },
    from: startPosition(start),
    keys: finished.keys,
    weights: await workers.weightsFor(start),
  });
  await store.transact(async (tx) => {
    const attempt = await attemptOf(tx, game);
    if (!attempt || attempt.grades) return;
    saveAttempt(tx, { ...attempt, grades: graded.map(({ loss }) => GRADE_OF[verdictOf(loss)]) });
    for (const gameId of attempt.gameIds) {
      await announceChange(service, tx, gameId);
      await announceChange(service, tx, playIdOf(dailyIdOf(scopeOf(gameId), attempt.date), attempt.userId));
    }
  });
}
