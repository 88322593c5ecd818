import type { Command, Dependencies, Route } from '../../discord/feature.js';
import type { Request } from '../../discord/request.js';
import { findShelved, listShelved, resumeSolo } from '../../games/modes/solo/play.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import { offerOwnGame } from '../board/press.js';
import { showAgain } from '../board/show.js';
import { MAX_SUGGESTIONS, suggestedOption } from '../options.js';
import { gameLabel } from './start.js';

export const resume: Command = {
  name: '2048 resume',
  description: 'command-resume',
  options: [suggestedOption('game', 'option-game')],
  answers: 'public',
  run: (request, deps) => resumeGame(request, deps, request.string('game') ?? null),
  async suggest(request, { service }) {
    const typed = request.string('game')?.toLowerCase() ?? '';
    return (await listShelved(service, request.member))
      .map((game) => ({ name: gameLabel(request.t, game), value: game.id }))
      .filter(({ name }) => name.toLowerCase().includes(typed))
      .slice(0, MAX_SUGGESTIONS);
  },
};

/** `resume:<game>` */
export const resumeButton: Route = {
  name: 'resume',
  answers: 'public',
  async run(request, deps) {
    const refusal = await resumeGame(request, deps, request.args[0] ?? '');
    return refusal && offerOwnGame(request, refusal);
  },
};

async function resumeGame(
  request: Request,
  deps: Dependencies,
  gameId: string | null,
): Promise<Refusal | void> {
  const { service } = deps;
  const game = await findShelved(service, request.member, gameId);
  if (isRefusal(game)) return game;
  return showAgain(request, deps, game, () => resumeSolo(service, request.member, game.id));
}
