import { rememberName } from '../games/scores/names.js';
import { reportFault } from './faults.js';
import type { Dependencies, Route } from './feature.js';
import type { Request } from './request.js';

/** Keeps the display name of a member who plays. A move is skipped, to keep it cheap. */
export async function noteName(request: Request, deps: Dependencies, route: Route): Promise<void> {
  const { member, user = member?.user } = request.interaction;
  const { access = 'members', isMove } = route;
  if (!user || isMove || (access !== 'members' && access !== 'server-members')) return;
  const name = member?.nick ?? user.global_name ?? user.username;
  // A store that takes no writes can still show a board or a leaderboard.
  await rememberName(deps.service, request.member, name).catch((error: unknown) =>
    reportFault(deps, error, 'keeping a name'),
  );
}
