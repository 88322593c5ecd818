import type { Route } from '../../discord/feature.js';
import { gridToRetry } from '../../games/coaching.js';
import { isRefusal } from '../../games/refusals.js';
import { DISPLAY } from '../../store/records/display.js';
import { retryTitle } from '../../text/coach.js';
import { startGame } from '../play/start.js';

/** `try:<game>:<move>:<digest of its grid>`. A game from a given grid has its own seed, and never ranks. */
export const tryButton: Route = {
  name: 'try',
  answers: 'public',
  async run(request, services) {
    const { world } = services;
    const [gameId = '', moveText, digest = ''] = request.args;
    const move = Number(moveText);
    const found = await gridToRetry(world, request.member, { gameId, move, digest });
    if (isRefusal(found)) return found;
    const wasPrivate = (await world.store.get(DISPLAY, gameId))?.current?.private;
    const setup = { start: found.grid, rules: found.game.rules, title: retryTitle(move), fileMissing: false };
    return startGame(request, services, setup, wasPrivate || undefined);
  },
};
