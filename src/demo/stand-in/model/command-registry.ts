import { PermissionFlagsBits } from 'discord.js';
import { ApiError } from '../errors.js';
import { type CommandDefinition, ENTRY_POINT } from '../rules/command-schema.js';
import type { StandInState } from '../state.js';
import type { Channel } from './channel.js';
import type { Guild } from './guild.js';
import { Install } from './installs.js';
import type { User } from './user.js';

export interface Command extends CommandDefinition {
  id: string;
  application_id: string;
  version: string;
  guild_id: string | undefined;
}

const DAY_MS = 24 * 60 * 60_000;
const CREATES_A_DAY = 200;

export class CommandRegistry {
  readonly #state: StandInState;
  readonly #byScope = new Map<Guild | undefined, Command[]>();
  #createdAt: number[] = [];

  constructor(state: StandInState) {
    this.#state = state;
  }

  /** A server's own commands, or the global ones. */
  list(guild?: Guild): Command[] {
    return this.#byScope.get(guild) ?? [];
  }

  replace(definitions: CommandDefinition[], guild?: Guild): Command[] {
    const state = this.#state;
    const idOf = ({ name, type }: CommandDefinition): string | undefined =>
      this.list(guild).find((old) => old.name === name && old.type === type)?.id;
    const isEntryPoint = ({ type }: CommandDefinition): boolean => type === ENTRY_POINT;
    if (this.list(guild).some(isEntryPoint) && !definitions.some(isEntryPoint))
      throw new ApiError('entryPointRemoved', 'left out the command of type 4');
    if (guild && definitions.some(isEntryPoint))
      throw new ApiError('invalidBody', 'a command of type 4 is global');
    for (const { name, integration_types: installs, contexts } of guild ? [] : definitions) {
      if (!installs.every((install) => state.supports(install)))
        throw new ApiError('invalidBody', `${name}: an integration type is off in the portal`);
      if (contexts?.includes(2) && !installs.includes(Install.user))
        throw new ApiError('invalidBody', `${name}: context 2 needs a user install`);
    }
    const creates = [
      ...this.#createdAt.filter((time) => time > state.now() - DAY_MS),
      ...definitions.filter((definition) => !idOf(definition)).map(() => state.now()),
    ];
    if (creates.length > CREATES_A_DAY) throw new ApiError('tooManyCommandCreates', 'over 200 in a day');
    this.#createdAt = creates;
    const commands = definitions.map((definition) => ({
      ...definition,
      id: idOf(definition) ?? state.nextId(),
      application_id: state.bot.id,
      version: state.nextId(),
      guild_id: guild?.id,
    }));
    this.#byScope.set(guild, commands);
    return commands;
  }

  /** The commands that Discord's app offers this user in this channel. */
  offeredTo(user: User, channel: Channel): Command[] {
    const { guild } = channel;
    const installed = { [Install.server]: channel.hasServerInstall, [Install.user]: user.hasApp };
    const global = this.list().filter(
      ({ contexts, dm_permission, integration_types }) =>
        (contexts?.includes(channel.context) ?? (guild !== undefined || dm_permission)) &&
        integration_types.some((install) => installed[install]),
    );
    if (!guild) return global;
    if (!channel.permits(user, 'UseApplicationCommands')) return [];
    const bits = channel.permissionsOf(user);
    const ids = [user.id, guild.id, ...guild.roleIdsOf(user)];
    const permitted = ({ name, default_member_permissions: needed }: Command): boolean => {
      if (needed === null || bits & PermissionFlagsBits.Administrator) return true;
      if (ids.some((id) => guild.commandOverrides.get(name)?.has(id))) return true;
      return needed !== '0' && (bits & BigInt(needed)) === BigInt(needed);
    };
    return [...(guild.hasCommands ? this.list(guild) : []), ...global].filter(permitted);
  }
}
