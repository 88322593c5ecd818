import { InteractionType } from 'discord.js';
import { rememberName } from '../games/scores/names.js';
import { reportFault } from './faults.js';
import type { Dependencies, Route } from './feature.js';
import type { Request } from './request.js';

/** Keeps the display name of a member who plays. A press that only updates its message, as a move does, is skipped. */
export async function noteName(request: Request, deps: Dependencies, route: Route): Promise<void> {
  const { member, type, user = member?.user } = request.interaction;
  const { access = 'members', answers } = route;
  const isUpdate = type !== InteractionType.ApplicationCommand && answers === 'update';
  if (!user || isUpdate || (access !== 'members' && access !== 'server-members')) return;
  const name = member?.nick ?? user.global_name ?? user.username;
  // A store that takes no writes can still show a board or a leaderboard.
  await rememberName(deps.service, request.member, name).catch((error: unknown) =>
    reportFault(deps, error, 'keeping a name'),
  );
}
