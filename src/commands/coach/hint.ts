import type { Dependencies } from '../../discord/feature.js';
import { customId } from '../../discord/message.js';
import type { Request } from '../../discord/request.js';
import { type CoachingWanted, gameToHint, giveHint } from '../../games/coaching.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import { COACH, hintText } from '../../text/coach.js';
import { describeRefusal } from '../../text/refusals.js';
import { offerOwnGame } from '../board/press.js';
import { askToConfirm } from '../confirm.js';
import { consult } from './consult.js';
import { coachingRoutes } from './routes.js';

export const hint = coachingRoutes('hint', COACH.hint, answerHint);

async function answerHint(
  request: Request,
  deps: Dependencies,
  wanted: CoachingWanted,
): Promise<Refusal | void> {
  const { service } = deps;
  const game = await gameToHint(service, request.member, wanted);
  if (isRefusal(game)) {
    if (game.refusal !== 'would-unrank') return offerOwnGame(request, game);
    return askToConfirm(
      request,
      describeRefusal(game),
      COACH.hintAnyway,
      customId('hint-anyway', game.game.id),
    );
  }
  return consult(request, deps, {
    kind: 'hint',
    inPlace: wanted.confirmed,
    async work() {
      const given = await giveHint(service, request.member, game);
      return isRefusal(given) ? given : hintText(given.game, given.analysis);
    },
  });
}
