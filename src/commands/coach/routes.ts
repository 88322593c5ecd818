import type { Feature, Dependencies } from '../../discord/feature.js';
import type { Request } from '../../discord/request.js';
import type { CoachingWanted } from '../../games/coaching.js';
import type { Refusal } from '../../games/refusals.js';

type Give = (request: Request, deps: Dependencies, wanted: CoachingWanted) => Promise<Refusal | void>;

/** `/2048 <name>`, the button `<name>:<game>`, and `<name>-anyway:<game>`, which agrees to unrank the game. */
export function coachingRoutes(
  name: string,
  description: string,
  give: Give,
): Required<Pick<Feature, 'commands' | 'controls'>> {
  return {
    commands: [
      {
        name: `2048 ${name}`,
        description,
        answers: 'private',
        run: (request, deps) => give(request, deps, { gameId: null, confirmed: false }),
      },
    ],
    controls: [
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
    ],
  };
}
