import type { Dependencies } from '../../discord/feature.js';
import { customId } from '../../discord/message.js';
import type { Request } from '../../discord/request.js';
import { type CoachingWanted, gameToHint, giveHint } from '../../games/coaching.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import { describeRefusal } from '../../text/refusals.js';
import { askToConfirm } from '../confirm.js';
import { coachingRoutes } from './routes.js';
import { runCoach } from './run.js';
import { hintText } from './text.js';

export const hint = coachingRoutes('hint', 'command-hint', answerHint);

async function answerHint(
  request: Request,
  deps: Dependencies,
  wanted: CoachingWanted,
): Promise<Refusal | void> {
  const { service } = deps;
  const game = await gameToHint(service, request.member, wanted);
  if (isRefusal(game)) {
    if (game.refusal !== 'would-unrank') return game;
    return askToConfirm(
      request,
      describeRefusal(request.t, game),
      'button-hint-anyway',
      customId('hint-anyway', game.game.id),
    );
  }
  return runCoach(request, deps, {
    kind: 'hint',
    inPlace: wanted.confirmed,
    async work() {
      const given = await giveHint(service, request.member, game);
      return isRefusal(given) ? given : hintText(request.t, given.game, given.analysis);
    },
  });
}
