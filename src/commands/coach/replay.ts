import type { Route } from '../../discord/feature.js';
import { gameToStudy } from '../../games/coaching.js';
import { isRefusal } from '../../games/refusals.js';
import { COACH, PICTURE_LABELS, replayHeading, replayText } from '../../text/coach.js';
import { consult } from './consult.js';

/** `replay:<game>`. It holds no advice, so it needs no consent and marks nothing. */
export const replayButton: Route = {
  name: 'replay',
  answers: 'private',
  async run(request, services) {
    const study = await gameToStudy(services.world, request.member, {
      gameId: request.args[0] ?? '',
      confirmed: true,
    });
    if (isRefusal(study)) return study;
    const { game, stretches } = study;
    const { from } = stretches[0];
    return consult(request, services, {
      kind: 'study',
      inPlace: false,
      async work() {
        if (!request.botCan('AttachFiles')) return COACH.replayCannotAttach;
        const replay = await services.workers.run('replay', {
          deal: { rules: game.rules, seed: game.seed },
          from,
          keys: stretches.map(({ keys }) => keys).join(''),
          maxBytes: request.interaction.attachment_size_limit,
          labels: PICTURE_LABELS,
        });
        if (!replay) return COACH.replayTooLarge;
        return {
          content: replayText(game, from.moves + 1, replay.frames),
          files: [{ name: 'replay.gif', data: replay.gif, altText: replayHeading(game) }],
        };
      },
    });
  },
};
