import type { Services } from '../../discord/feature.js';
import { customId } from '../../discord/message.js';
import type { Request } from '../../discord/request.js';
import { type CoachingWanted, gameToStudy, recordHelp, type Study } from '../../games/coaching.js';
import { positionWithin } from '../../games/history.js';
import { readPreferences } from '../../games/players.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import { MINUTE, SECOND } from '../../games/time.js';
import { COACH, PICTURE_LABELS, reviewProgress } from '../../text/coach.js';
import type { GradedMove } from '../../workers/coach.js';
import { WorkerError } from '../../workers/errors.js';
import { styleFor } from '../board/grid.js';
import { offerOwnGame } from '../board/press.js';
import { askToConfirm } from '../confirm.js';
import { consult } from './consult.js';
import { reviewMessage, type Slip } from './review-message.js';
import { coachingRoutes } from './routes.js';

/** A review of this many moves shows progress from the start; a shorter one only if it turns out slow. */
const LONG_REVIEW = 500;
const PROGRESS_EVERY = 2 * SECOND;
/** Discord takes an answer for 15 minutes. A review that could not be shown must not mark the game. */
const GIVE_UP_AFTER = 10 * MINUTE;

export const review = coachingRoutes('review', COACH.review, giveReview);

export async function giveReview(
  request: Request,
  services: Services,
  wanted: CoachingWanted,
): Promise<Refusal | void> {
  const { world, workers } = services;
  const study = await gameToStudy(world, request.member, wanted);
  if (isRefusal(study)) {
    if (study.refusal !== 'would-unrank') return offerOwnGame(request, study);
    return askToConfirm(
      request,
      COACH.askToReview,
      COACH.reviewAnyway,
      customId('review-anyway', study.game.id),
    );
  }
  const { game, stretches } = study;
  return consult(request, services, {
    kind: 'study',
    inPlace: wanted.confirmed,
    async work(showProgress) {
      const moves = await gradeAll(services, study, showProgress);
      const summary = await workers.run('summary', { moves, labels: PICTURE_LABELS });
      const slips: Slip[] = [];
      for (const slip of summary.worst) {
        const stretch = stretches.findLast(({ from }) => from.moves < slip.move) ?? stretches[0];
        slips.push({ ...slip, grid: (await positionWithin(game, stretch, slip.move - 1)).grid });
      }
      const style = styleFor(await readPreferences(world.store, request.member.userId), game.rules);
      const helped = await recordHelp(world, request.member, game, 'review');
      if (isRefusal(helped)) return helped;
      const isHelp = helped.status === 'playing';
      return reviewMessage({
        study,
        summary,
        slips,
        style,
        isHelp,
        canAttach: request.botCan('AttachFiles'),
      });
    },
  });
}

/** One job a stretch, so that everyone's reviews take turns and a short one is never stuck behind a long one. */
async function gradeAll(
  { workers, world: { clock } }: Services,
  { game, stretches }: Study,
  showProgress: (text: string) => void,
): Promise<GradedMove[]> {
  const total = game.position.moves - stretches[0].from.moves;
  const deal = { rules: game.rules, seed: game.seed };
  const weights = await workers.weightsFor(game.position.grid);
  const moves: GradedMove[] = [];
  const giveUpAt = clock.now() + GIVE_UP_AFTER;
  let dueAt = total >= LONG_REVIEW ? 0 : clock.now() + PROGRESS_EVERY;
  for (const stretch of stretches) {
    if (clock.now() >= dueAt) {
      showProgress(reviewProgress(moves.length, total));
      dueAt = clock.now() + PROGRESS_EVERY;
    }
    moves.push(...(await workers.run('grade', { ...stretch, deal, weights })));
    if (clock.now() > giveUpAt) throw new WorkerError('overran', 'a review waited too long for the workers');
  }
  return moves;
}
