import { isUserInstallOnly, type Request } from './request.js';
import type { Refusal } from '../games/refusals.js';
import { readServerSettings } from '../games/servers.js';
import type { GameService } from '../games/service.js';
import { DM_SCOPE } from '../store/records/common.js';
import type { Access } from './feature.js';

/** Blocking keeps a member from playing, but not from moderating or from their own data. */
export function isOpenToBlocked(access: Access = 'members'): boolean {
  return access !== 'members' && access !== 'server-members';
}

/** Checked on every use, since an admin can show a command to anyone, and a button outlives a role. */
export async function checkAccess(
  service: GameService,
  request: Request,
  access: Access = 'members',
): Promise<Refusal | null> {
  const { member } = request;
  if (access === 'anyone' || access === 'members') return null;
  if (member.scope === DM_SCOPE) return { refusal: 'servers-only' };
  if (access === 'server-members') return null;
  if (isUserInstallOnly(request.interaction)) return { refusal: 'server-install-only' };
  if (access === 'managers' && request.memberCan('ManageGuild')) return null;
  return (await isModerator(service, request)) ? null : { refusal: 'not-moderator' };
}

export async function isModerator(service: GameService, request: Request): Promise<boolean> {
  if (request.memberCan('ManageMessages')) return true;
  const { moderatorRoleId } = await readServerSettings(service.store, request.member.scope);
  return moderatorRoleId !== null && request.interaction.member?.roles.includes(moderatorRoleId) === true;
}
