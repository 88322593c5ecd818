import type { Command, Route, Services } from '../../discord/feature.js';
import type { Request } from '../../discord/request.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import { findShelved, resumeSolo, shelvedGames } from '../../games/solo.js';
import { PLAY } from '../../text/play.js';
import { offerOwnGame } from '../board/press.js';
import { showAgain } from '../board/show.js';
import { MAX_SUGGESTIONS, suggestedOption } from '../options.js';
import { shelfLabel } from './start.js';

export const resume: Command = {
  name: '2048 resume',
  description: PLAY.resume,
  options: [suggestedOption('game', PLAY.game)],
  answers: 'public',
  run: (request, services) => resumeGame(request, services, request.string('game') ?? null),
  async suggest(request, { world }) {
    const typed = request.string('game')?.toLowerCase() ?? '';
    return (await shelvedGames(world.store, request.member))
      .map((game) => ({ name: shelfLabel(game), value: game.id }))
      .filter(({ name }) => name.toLowerCase().includes(typed))
      .slice(0, MAX_SUGGESTIONS);
  },
};

/** `resume:<game>` */
export const resumeButton: Route = {
  name: 'resume',
  answers: 'public',
  async run(request, services) {
    const refusal = await resumeGame(request, services, request.args[0] ?? '');
    return refusal && offerOwnGame(request, refusal);
  },
};

async function resumeGame(
  request: Request,
  services: Services,
  gameId: string | null,
): Promise<Refusal | void> {
  const { world } = services;
  const game = await findShelved(world, request.member, gameId);
  if (isRefusal(game)) return game;
  return showAgain(request, services, game, () => resumeSolo(world, request.member, game.id));
}
