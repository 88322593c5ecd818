import type { Refusal } from '../games/refusals.js';
import { checkNotBlocked, readServerSettings } from '../games/servers.js';
import type { World } from '../games/world.js';
import { DM_SCOPE } from '../store/records/common.js';
import type { Access } from './feature.js';
import type { Request } from './request.js';

/** Checked on every use: an admin can show a command to anyone, and a button outlives a role. */
export async function checkAccess(
  world: World,
  request: Request,
  access: Access = 'members',
): Promise<Refusal | null> {
  const { member } = request;
  if (access === 'anyone') return null;
  if (access !== 'members' && member.scope === DM_SCOPE) return { refusal: 'servers-only' };
  if (access === 'members' || access === 'server-members') return checkNotBlocked(world, member);
  if (request.memberCan('ManageMessages') || (access === 'managers' && request.memberCan('ManageGuild')))
    return null;
  const { moderatorRoleId } = await readServerSettings(world.store, member.scope);
  const hasRole = moderatorRoleId !== null && request.interaction.member?.roles.includes(moderatorRoleId);
  return hasRole ? null : { refusal: 'not-moderator' };
}
