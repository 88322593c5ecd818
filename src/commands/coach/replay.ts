import type { Route } from '../../discord/feature.js';
import { row } from '../../discord/message.js';
import { viewGame } from '../../games/access.js';
import { isRefusal } from '../../games/refusals.js';
import { gameToReview } from '../../games/review.js';
import { gameSummary } from '../../text/board.js';
import { lines } from '../../text/format.js';
import { postReplayButton } from '../challenge/replay-post.js';
import { runCoach } from './run.js';
import { coverage, pictureLabels } from './text.js';

/** `replay:<game>`. It holds no advice, so it needs no consent and marks nothing. */
export const replayButton: Route = {
  name: 'replay',
  answers: 'private',
  async run(request, deps) {
    const { t } = request;
    const shown = await viewGame(deps.service, request.member, request.args[0] ?? '', 'share');
    if (isRefusal(shown)) return shown;
    const reviewable = await gameToReview(deps.service, request.member, {
      gameId: shown.id,
      confirmed: true,
    });
    if (isRefusal(reviewable)) return reviewable;
    const { game, firstMove } = reviewable;
    return runCoach(request, deps, {
      kind: 'review',
      inPlace: false,
      async work() {
        if (!request.botCan('AttachFiles')) return t('replay-cannot-attach');
        const replay = await reviewable.drawReplay({
          maxBytes: request.interaction.attachment_size_limit,
          labels: pictureLabels(t),
        });
        if (!replay) return t('replay-too-large');
        const title = t('replay-heading', { game: gameSummary(t, game) });
        const { frames } = replay;
        const positions = game.position.moves - firstMove + 2;
        return {
          content: lines(
            title,
            coverage(t, game, firstMove),
            frames < positions && t('replay-sampled', { frames, positions }),
          ),
          files: [{ name: 'replay.gif', data: replay.gif, altText: title }],
          rows: [row(postReplayButton(t, game.id))],
        };
      },
    });
  },
};
