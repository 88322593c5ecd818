import {
  type APIApplicationCommandBasicOption as Option,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIApplicationCommandsJSONBody as Definition,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as SlashDefinition,
} from 'discord.js';
import type { Command } from '../discord/feature.js';
import { english } from '../text/catalogue.js';

const EVERYWHERE = {
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
};

const GROUPS: readonly SlashDefinition[] = [
  { ...EVERYWHERE, name: '2048', description: 'command-2048' },
  {
    ...EVERYWHERE,
    name: '2048-mod',
    description: 'command-mod',
    contexts: [InteractionContextType.Guild],
    default_member_permissions: String(PermissionFlagsBits.ManageMessages),
  },
];

/** The one place where a definition's message ids become words. */
function described(id: string): { description: string } {
  return { description: english(id) };
}

function named(id: string): { name: string } {
  return { name: english(id) };
}

function optionsOf({ options = [] }: Command): Option[] {
  return options.map(
    (option) =>
      ({
        ...option,
        ...described(option.description),
        ...('choices' in option && {
          choices: option.choices?.map(({ name, value }) => ({ ...named(name), value })),
        }),
      }) as Option,
  );
}

/** What is registered with Discord: subcommands gathered under their groups, and the rest by themselves. */
export function definitionsOf(commands: readonly Command[]): Definition[] {
  const inGroup = (group: SlashDefinition, command: Command): boolean =>
    command.name.startsWith(`${group.name} `);
  const grouped = GROUPS.map((group) => ({
    ...group,
    ...described(group.description),
    type: ApplicationCommandType.ChatInput as const,
    options: commands
      .filter((command) => inGroup(group, command))
      .map((command) => ({
        type: ApplicationCommandOptionType.Subcommand as const,
        name: command.name.slice(group.name.length + 1),
        ...described(command.description),
        options: optionsOf(command),
      })),
  }));
  const single = commands
    .filter((command) => !GROUPS.some((group) => inGroup(group, command)))
    .map(
      (command): Definition =>
        command.inMessageMenu
          ? { ...EVERYWHERE, type: ApplicationCommandType.Message, ...named(command.description) }
          : {
              ...EVERYWHERE,
              type: ApplicationCommandType.ChatInput,
              name: command.name,
              ...described(command.description),
              options: optionsOf(command),
            },
    );
  return [...grouped, ...single];
}
