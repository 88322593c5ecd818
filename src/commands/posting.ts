import type { Dependencies } from '../discord/feature.js';
import type { Request } from '../discord/request.js';
import type { Visibility } from '../discord/responder.js';
import type { Refusal } from '../games/refusals.js';
import { claimPublicPost, readServerSettings } from '../games/servers.js';

/** Gives the reason if the member may not post here in public now. Otherwise it counts as one of their posts. */
export function allowPublicPost(request: Request, { service }: Dependencies): Promise<Refusal | null> {
  return claimPublicPost(service, request.member, request.place);
}

/** Who is to see a board: as the player said, else as the server prefers. */
export async function chooseVisibility(
  request: Request,
  { service }: Dependencies,
  wantsPrivate?: boolean,
): Promise<Visibility> {
  const isPrivate =
    wantsPrivate ?? (await readServerSettings(service.store, request.member.scope)).privateByDefault;
  const visibility = isPrivate ? 'private' : 'public';
  request.respond.expect(visibility);
  return visibility;
}

/** Chooses who sees a board, and refuses a public one that may not be posted here now. */
export async function allowBoard(
  request: Request,
  deps: Dependencies,
  wantsPrivate?: boolean,
): Promise<Visibility | Refusal> {
  const visibility = await chooseVisibility(request, deps, wantsPrivate);
  return (visibility === 'public' && (await allowPublicPost(request, deps))) || visibility;
}
