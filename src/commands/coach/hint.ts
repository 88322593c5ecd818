import type { Services } from '../../discord/feature.js';
import { customId } from '../../discord/message.js';
import type { Request } from '../../discord/request.js';
import { type CoachingWanted, gameToHint, recordHelp } from '../../games/coaching.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import { COACH, hintText } from '../../text/coach.js';
import { describeRefusal } from '../../text/refusals.js';
import { offerOwnGame } from '../board/press.js';
import { askToConfirm } from '../confirm.js';
import { consult } from './consult.js';
import { coachingRoutes } from './routes.js';

export const hint = coachingRoutes('hint', COACH.hint, giveHint);

async function giveHint(
  request: Request,
  services: Services,
  wanted: CoachingWanted,
): Promise<Refusal | void> {
  const { world, workers } = services;
  const game = await gameToHint(world, request.member, wanted);
  if (isRefusal(game)) {
    if (game.refusal !== 'would-unrank') return offerOwnGame(request, game);
    return askToConfirm(
      request,
      describeRefusal(game),
      COACH.hintAnyway,
      customId('hint-anyway', game.game.id),
    );
  }
  return consult(request, services, {
    kind: 'hint',
    inPlace: wanted.confirmed,
    async work() {
      const { grid } = game.position;
      const weights = await workers.weightsFor(grid);
      const analysis = await workers.run('hint', { grid, rules: game.rules, weights });
      const helped = await recordHelp(world, request.member, game, 'hint');
      return isRefusal(helped) ? helped : hintText(helped, analysis);
    },
  });
}
