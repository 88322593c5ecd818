import {
  type APIApplicationCommandBasicOption as Option,
  type APIApplicationCommandOptionChoice as Choice,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type LocalizationMap,
  PermissionFlagsBits,
  type RESTPostAPIApplicationCommandsJSONBody as Definition,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as SlashDefinition,
} from 'discord.js';
import type { Command } from '../discord/feature.js';
import { catalogueSources } from '../text/catalogue.js';
import { ownName } from './language.js';
import { createLocaliser, type Localise } from './localisation.js';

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

function described(
  localise: Localise,
  id: string,
): { description: string; description_localizations?: LocalizationMap } {
  const { text, localisations } = localise(id);
  return { description: text, ...(localisations && { description_localizations: localisations }) };
}

function named(localise: Localise, id: string): { name: string; name_localizations?: LocalizationMap } {
  const { text, localisations } = localise(id);
  return { name: text, ...(localisations && { name_localizations: localisations }) };
}

function choiceOf(localise: Localise, { name, value }: Choice): Choice {
  const isLanguage = catalogueSources().has(String(value));
  return { ...(isLanguage ? { name: ownName(String(value)) } : named(localise, name)), value };
}

function optionsOf(localise: Localise, { options = [] }: Command): Option[] {
  return options.map(
    (option) =>
      ({
        ...option,
        ...described(localise, option.description),
        ...('choices' in option && {
          choices: option.choices?.map((choice) => choiceOf(localise, choice)),
        }),
      }) as Option,
  );
}

/** What is registered with Discord: subcommands gathered under their groups, and the rest by themselves. */
export function definitionsOf(commands: readonly Command[]): Definition[] {
  const localise = createLocaliser();
  const inGroup = (group: SlashDefinition, command: Command): boolean =>
    command.name.startsWith(`${group.name} `);
  const grouped = GROUPS.map((group) => ({
    ...group,
    ...described(localise, group.description),
    type: ApplicationCommandType.ChatInput as const,
    options: commands
      .filter((command) => inGroup(group, command))
      .map((command) => ({
        type: ApplicationCommandOptionType.Subcommand as const,
        name: command.name.slice(group.name.length + 1),
        ...described(localise, command.description),
        options: optionsOf(localise, command),
      })),
  }));
  const single = commands
    .filter((command) => !GROUPS.some((group) => inGroup(group, command)))
    .map(
      (command): Definition =>
        command.inMessageMenu
          ? { ...EVERYWHERE, type: ApplicationCommandType.Message, ...named(localise, command.description) }
          : {
              ...EVERYWHERE,
              type: ApplicationCommandType.ChatInput,
              name: command.name,
              ...described(localise, command.description),
              options: optionsOf(localise, command),
            },
    );
  return [...grouped, ...single];
}
