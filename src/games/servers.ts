import { DM_SCOPE } from '../store/records/common.js';
import { BLOCK, SERVER_SETTINGS, type ServerSettings } from '../store/records/server.js';
import type { Reader } from '../store/store.js';
import { memberId } from './ids.js';
import type { Refusal } from './refusals.js';
import type { Member, World } from './world.js';

const DEFAULT_SETTINGS: ServerSettings = {
  channelIds: [],
  privateByDefault: false,
  logChannelId: null,
  moderatorRoleId: null,
  dailyChannelId: null,
  timeZone: 'UTC',
  zoneChangedOn: null,
};

export async function readServerSettings(reader: Reader, scope: string): Promise<ServerSettings> {
  return (scope !== DM_SCOPE && (await reader.get(SERVER_SETTINGS, scope))) || DEFAULT_SETTINGS;
}

/** Whether a public post may go in a channel, given by its id and, for a thread, its parent's. */
export function checkChannel({ channelIds }: ServerSettings, lineage: readonly string[]): Refusal | null {
  const allowed = channelIds.length === 0 || lineage.some((id) => channelIds.includes(id));
  return allowed ? null : { refusal: 'wrong-channel', channelIds };
}

export async function checkNotBlocked(world: World, member: Member): Promise<Refusal | null> {
  const block = member.scope === DM_SCOPE ? undefined : await world.store.get(BLOCK, memberId(member));
  const inForce = block && (block.until === null || block.until > world.clock.now());
  return inForce ? { refusal: 'blocked', until: block.until } : null;
}
