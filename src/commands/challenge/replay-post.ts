import type { Route } from '../../discord/feature.js';
import { sharedTranslator } from '../../discord/languages.js';
import { type Button, button, customId, type Message } from '../../discord/message.js';
import type { View } from '../../discord/presenter/view.js';
import { viewGame } from '../../games/access.js';
import { addReplayPost } from '../../games/modes/challenge/replay-posts.js';
import { isRefusal } from '../../games/refusals.js';
import { gameToReview } from '../../games/review.js';
import type { GameView } from '../../games/views.js';
import { gameSummary } from '../../text/board.js';
import type { Translator } from '../../text/catalogue.js';
import { lines, mention } from '../../text/format.js';
import { runCoach } from '../coach/run.js';
import { pictureLabels } from '../coach/text.js';
import { allowPublicPost } from '../posting.js';

export function postReplayButton(t: Translator, gameId: string): Button {
  return button(t('button-post-replay'), customId('post-replay', gameId), { style: 'main' });
}

/** `post-replay:<game>`, on a private replay. */
export const postReplay: Route = {
  name: 'post-replay',
  answers: 'update',
  async run(request, deps) {
    const { t, member } = request;
    const { service, presenter } = deps;
    const game = await viewGame(service, member, request.args[0] ?? '', 'share');
    if (isRefusal(game)) return game;
    const reviewable = await gameToReview(service, member, { gameId: game.id, confirmed: true });
    if (isRefusal(reviewable)) return reviewable;
    const refusal = await allowPublicPost(request, deps);
    if (refusal) return refusal;
    return runCoach(request, deps, {
      kind: 'review',
      inPlace: true,
      async work() {
        if (!request.botCan('AttachFiles')) return t('replay-cannot-attach');
        const shared = await sharedTranslator(request, service.store);
        const maxBytes = request.interaction.attachment_size_limit;
        const replay = await reviewable.drawReplay({ maxBytes, labels: pictureLabels(shared) });
        if (!replay) return t('replay-too-large');
        const post = await addReplayPost(service, member, game.id);
        if (isRefusal(post)) return post;
        const message = replayMessage(shared, member.userId, game, replay.gif);
        const subject = { id: post.id, view: 'replay-post', ownerId: member.userId };
        return t(
          (await presenter.post(request, subject, 'public', message)) ? 'replay-posted' : 'replay-not-posted',
        );
      },
    });
  },
};

function replayMessage(t: Translator, userId: string, game: GameView, gif: Uint8Array): Message {
  const summary = gameSummary(t, game);
  return {
    content: lines(
      t('replay-post', { player: mention(t, userId), game: summary }),
      game.assisted && t('result-used-help'),
      game.origin === 'custom' && t('result-custom-start'),
    ),
    files: [{ name: 'replay.gif', data: gif, altText: summary }],
  };
}

export const replayPostView: View = async () => ({ content: '', isFixed: true });
