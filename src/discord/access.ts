import type { Request } from './request.js';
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
  if (request.memberCan('ManageMessages') || (access === 'managers' && request.memberCan('ManageGuild')))
    return null;
  const { moderatorRoleId } = await readServerSettings(service.store, member.scope);
  const hasRole = moderatorRoleId !== null && request.interaction.member?.roles.includes(moderatorRoleId);
  return hasRole ? null : { refusal: 'not-moderator' };
}
