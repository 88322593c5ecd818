import { messageOf } from '../../discord/displays/lookup.js';
import type { Route } from '../../discord/feature.js';
import { isRefusal } from '../../games/refusals.js';
import { gridToRetry } from '../../games/review.js';
import { startGame } from '../play/start.js';

/** `try:<game>:<move>:<digest of its grid>`. A game from a given grid has its own seed, and never ranks. */
export const tryButton: Route = {
  name: 'try',
  answers: 'public',
  async run(request, deps) {
    const { service } = deps;
    const [gameId = '', moveText, digest = ''] = request.args;
    const move = Number(moveText);
    const found = await gridToRetry(service, request.member, { gameId, move, digest });
    if (isRefusal(found)) return found;
    const wasPrivate = (await messageOf(service, gameId))?.private;
    const setup = {
      start: found.grid,
      rules: found.rules,
      title: request.t('retry-title', { move }),
      fileMissing: false,
    };
    return startGame(request, deps, setup, wasPrivate || undefined);
  },
};
