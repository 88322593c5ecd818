import type { Services } from '../discord/feature.js';
import type { Request } from '../discord/request.js';
import type { Visibility } from '../discord/responder.js';
import { memberId } from '../games/ids.js';
import type { Refusal } from '../games/refusals.js';
import { checkChannel, readServerSettings } from '../games/servers.js';

/** Every public post asks here first: the channel must allow it, and it uses up some of the member's allowance. */
export async function allowPublicPost(
  request: Request,
  { world, limits }: Services,
): Promise<Refusal | null> {
  const refusal = checkChannel(await readServerSettings(world.store, request.member.scope), request.lineage);
  if (refusal) return refusal;
  const wait = limits.posts.wait(memberId(request.member));
  if (wait > 0) return { refusal: 'cooldown', seconds: Math.ceil(wait / 1000) };
  limits.posts.spend(memberId(request.member));
  return null;
}

/** Who is to see a board: as the player said, else as the server prefers. */
export async function chooseVisibility(
  request: Request,
  { world }: Services,
  wantsPrivate?: boolean,
): Promise<Visibility> {
  const isPrivate =
    wantsPrivate ?? (await readServerSettings(world.store, request.member.scope)).privateByDefault;
  const visibility = isPrivate ? 'private' : 'public';
  request.respond.expect(visibility);
  return visibility;
}

/** `chooseVisibility`, and leave to post if that is public. */
export async function allowBoard(
  request: Request,
  services: Services,
  wantsPrivate?: boolean,
): Promise<Visibility | Refusal> {
  const visibility = await chooseVisibility(request, services, wantsPrivate);
  return (visibility === 'public' && (await allowPublicPost(request, services))) || visibility;
}
