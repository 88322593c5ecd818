import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIApplicationCommandsJSONBody as Definition,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as SlashDefinition,
} from 'discord.js';
import type { Command } from '../discord/feature.js';
import { MODERATION } from '../text/moderation.js';
import { PLAY } from '../text/play.js';

const EVERYWHERE = {
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
};

const GROUPS: readonly SlashDefinition[] = [
  { ...EVERYWHERE, name: '2048', description: PLAY.group },
  {
    ...EVERYWHERE,
    name: '2048-mod',
    description: MODERATION.group,
    contexts: [InteractionContextType.Guild],
    default_member_permissions: String(PermissionFlagsBits.ManageMessages),
  },
];

/** What is registered with Discord: subcommands gathered under their groups, and the rest by themselves. */
export function definitionsOf(commands: readonly Command[]): Definition[] {
  const inGroup = (group: SlashDefinition, command: Command): boolean =>
    command.name.startsWith(`${group.name} `);
  const grouped = GROUPS.map((group) => ({
    ...group,
    type: ApplicationCommandType.ChatInput as const,
    options: commands
      .filter((command) => inGroup(group, command))
      .map(({ name, description = '', options = [] }) => ({
        type: ApplicationCommandOptionType.Subcommand as const,
        name: name.slice(group.name.length + 1),
        description,
        options,
      })),
  }));
  const single = commands
    .filter((command) => !GROUPS.some((group) => inGroup(group, command)))
    .map(
      ({ name, description, options = [] }): Definition =>
        description === undefined
          ? { ...EVERYWHERE, type: ApplicationCommandType.Message, name }
          : { ...EVERYWHERE, type: ApplicationCommandType.ChatInput, name, description, options },
    );
  return [...grouped, ...single];
}
