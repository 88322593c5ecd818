import type { Dependencies } from '../discord/feature.js';
import { isEphemeral } from '../discord/message.js';
import type { Request } from '../discord/request.js';
import type { Visibility } from '../discord/responder.js';
import type { Refusal } from '../games/refusals.js';
import { claimPublicPost, readServerSettings } from '../games/servers.js';

/** Gives the reason if the member may not post here in public now. Otherwise it counts as one of their posts. */
export async function allowPublicPost(request: Request, { service }: Dependencies): Promise<Refusal | null> {
  if (request.repliesArePrivate) return { refusal: 'replies-private' };
  return claimPublicPost(service, request.member, request.place);
}

/** What the `private` option says, or false for a control whose id ends in `public`, which its words must say too. */
export function askedPrivacy(request: Request): boolean | undefined {
  return request.args.at(-1) === 'public' ? false : request.boolean('private');
}

/** Who is to see a board: as the player said, else only they if they pressed in private or may not post, else as the server prefers. */
export async function chooseVisibility(
  request: Request,
  { service }: Dependencies,
  wantsPrivate?: boolean,
): Promise<Visibility> {
  const isPrivate =
    wantsPrivate ??
    (isEphemeral(request.message) ||
      request.repliesArePrivate ||
      (await readServerSettings(service.store, request.member.scope)).privateByDefault);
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
  return allowVisibility(request, deps, await chooseVisibility(request, deps, wantsPrivate));
}

export async function allowVisibility(
  request: Request,
  deps: Dependencies,
  visibility: Visibility,
): Promise<Visibility | Refusal> {
  return (visibility === 'public' && (await allowPublicPost(request, deps))) || visibility;
}
