import type { Dependencies, Feature, Route } from '../../discord/feature.js';
import type { Request } from '../../discord/request.js';
import type { CoachingWanted } from '../../games/coaching.js';
import type { Refusal } from '../../games/refusals.js';

type Give = (request: Request, deps: Dependencies, wanted: CoachingWanted) => Promise<Refusal | void>;

/** `/2048 <name>` for the current game, with its buttons. */
export function coachingRoutes(
  name: string,
  description: string,
  give: Give,
): Required<Pick<Feature, 'commands' | 'controls'>> {
  const run: Route['run'] = (request, deps) => give(request, deps, { gameId: null, confirmed: false });
  return {
    commands: [{ name: `2048 ${name}`, description, answers: 'private', run }],
    controls: coachingButtons(name, give),
  };
}

/** `<name>:<game>`, and `<name>-anyway:<game>`, which agrees to unrank the game. */
export function coachingButtons(name: string, give: Give): Route[] {
  return [
    {
      name,
      answers: 'private',
      run: (request, deps) => give(request, deps, { gameId: request.args[0] ?? '', confirmed: false }),
    },
    {
      name: `${name}-anyway`,
      answers: 'update',
      run: (request, deps) => give(request, deps, { gameId: request.args[0] ?? '', confirmed: true }),
    },
  ];
}
