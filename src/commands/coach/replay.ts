import type { Route } from '../../discord/feature.js';
import { isRefusal } from '../../games/refusals.js';
import { gameToReview } from '../../games/review.js';
import { COACH, PICTURE_LABELS, replayHeading, replayText } from '../../text/coach.js';
import { consult } from './consult.js';

/** `replay:<game>`. It holds no advice, so it needs no consent and marks nothing. */
export const replayButton: Route = {
  name: 'replay',
  answers: 'private',
  async run(request, deps) {
    const reviewable = await gameToReview(deps.service, request.member, {
      gameId: request.args[0] ?? '',
      confirmed: true,
    });
    if (isRefusal(reviewable)) return reviewable;
    const { game, firstMove } = reviewable;
    return consult(request, deps, {
      kind: 'review',
      inPlace: false,
      async work() {
        if (!request.botCan('AttachFiles')) return COACH.replayCannotAttach;
        const replay = await reviewable.drawReplay({
          maxBytes: request.interaction.attachment_size_limit,
          labels: PICTURE_LABELS,
        });
        if (!replay) return COACH.replayTooLarge;
        return {
          content: replayText(game, firstMove, replay.frames),
          files: [{ name: 'replay.gif', data: replay.gif, altText: replayHeading(game) }],
        };
      },
    });
  },
};
