import { PermissionFlagsBits, type PermissionsString } from 'discord.js';

export type Permission = PermissionsString;

export interface Overwrite {
  id: string;
  /** 0 for a role, 1 for a member. */
  type: 0 | 1;
  allow: bigint;
  deny: bigint;
}

export function toBits(names: readonly Permission[]): bigint {
  return names.reduce((bits, name) => bits | PermissionFlagsBits[name], 0n);
}

export const ALL_PERMISSIONS = Object.values(PermissionFlagsBits).reduce((all, bit) => all | bit);

export const EVERYONE_PERMISSIONS: readonly Permission[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'AddReactions',
  'ReadMessageHistory',
  'AttachFiles',
  'EmbedLinks',
  'MentionEveryone',
  'UseApplicationCommands',
  'UseExternalApps',
];

/** The most that `app_permissions` lists where only a user has installed the application. */
export const USER_APP_PERMISSIONS = toBits(['AttachFiles', 'EmbedLinks', 'MentionEveryone']);

/** All that it lists in the bot's DM, although a bot may send and react there too. */
export const DM_APP_PERMISSIONS = USER_APP_PERMISSIONS | PermissionFlagsBits.UseExternalEmojis;

/** Applies overwrites in Discord's order: @everyone, the member's roles together, the member. */
export function applyOverwrites(
  base: bigint,
  overwrites: ReadonlyMap<string, Overwrite>,
  layers: readonly (readonly string[])[],
): bigint {
  let bits = base;
  for (const ids of layers) {
    const layer = ids.flatMap((id) => overwrites.get(id) ?? []);
    for (const { deny } of layer) bits &= ~deny;
    for (const { allow } of layer) bits |= allow;
  }
  return bits;
}
