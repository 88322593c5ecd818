import type { Dependencies } from '../../discord/feature.js';
import { customId } from '../../discord/message.js';
import type { Request } from '../../discord/request.js';
import type { CoachingWanted } from '../../games/coaching.js';
import { readPreferences } from '../../games/players.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import { gameToReview } from '../../games/review.js';
import { SECOND } from '../../games/time.js';
import { styleFor } from '../board/grid.js';
import { askToConfirm } from '../confirm.js';
import { reviewMessage } from './review-message.js';
import { coachingRoutes } from './routes.js';
import { runCoach } from './run.js';
import { pictureLabels, reviewProgress } from './text.js';

/** A review of this many moves shows progress from the start; a shorter one only if it turns out slow. */
const LONG_REVIEW = 500;
const PROGRESS_EVERY = 2 * SECOND;
export const review = coachingRoutes('review', 'command-review', giveReview);

export async function giveReview(
  request: Request,
  deps: Dependencies,
  wanted: CoachingWanted,
): Promise<Refusal | void> {
  const { service } = deps;
  const reviewable = await gameToReview(service, request.member, wanted);
  if (isRefusal(reviewable)) {
    if (reviewable.refusal !== 'would-unrank') return reviewable;
    return askToConfirm(
      request,
      request.t('review-question'),
      'button-review-anyway',
      customId('review-anyway', reviewable.game.id),
    );
  }

  return runCoach(request, deps, {
    kind: 'review',
    inPlace: wanted.confirmed,
    async work(showProgress) {
      let shownAt = service.clock.now();
      const reviewed = await reviewable.review(pictureLabels(request.t), (done, total) => {
        const isDue = (done === 0 && total >= LONG_REVIEW) || service.clock.now() - shownAt >= PROGRESS_EVERY;
        if (!isDue) return;
        shownAt = service.clock.now();
        showProgress(reviewProgress(request.t, done, total));
      });
      if (isRefusal(reviewed)) return reviewed;
      const { game, firstMove } = reviewable;
      const style = styleFor(await readPreferences(service.store, request.member.userId), game.rules);
      const isHelp = reviewed.game.status === 'playing';
      return reviewMessage(request.t, {
        ...reviewed,
        game,
        firstMove,
        style,
        isHelp,
        canAttach: request.botCan('AttachFiles'),
      });
    },
  });
}
