import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplicationCommandOption,
  ApplicationCommand,
  type ApplicationCommandOption,
  ApplicationCommandOptionType,
  DiscordAPIError,
  type REST,
  type RESTPostAPIApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { SetupError } from '../ops/errors.js';
import { type Credentials, inviteUrl, withApi } from './identity.js';

type Target = Credentials & { readonly guildId: string | null };
type Definitions = readonly RESTPostAPIApplicationCommandsJSONBody[];
type Command = z.infer<typeof Commands>[number];

/** Compared beside the options. Discord's own additions, such as ids, are not. */
const COMMAND_FIELDS = [
  'name_localizations',
  'description',
  'description_localizations',
  'default_member_permissions',
  'nsfw',
];

/** Only global commands have these, and Discord fills them from the application's settings if left out. */
const GLOBAL_ONLY = ['contexts', 'integration_types'];

const Commands = z.array(z.looseObject({ options: z.array(z.custom<object>()).nullish() }));

/** Makes Discord hold exactly these commands. Writes only if they differ, since writes are rationed by the day. */
export function registerCommands(
  target: Target,
  applicationId: string,
  definitions: Definitions,
): Promise<'updated' | 'unchanged'> {
  return withCommands(target, applicationId, definitions, async (changed, write) => {
    if (changed.length === 0) return 'unchanged';
    await write();
    return 'updated';
  });
}

/** The names of the commands that registering would add, change or remove. Writes nothing. */
export function changedCommands(
  target: Target,
  applicationId: string,
  definitions: Definitions,
): Promise<string[]> {
  return withCommands(target, applicationId, definitions, (changed) => Promise.resolve(changed));
}

function withCommands<T>(
  target: Target,
  applicationId: string,
  definitions: Definitions,
  use: (changed: string[], write: () => Promise<unknown>) => Promise<T>,
): Promise<T> {
  const { guildId } = target;
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  const wanted = Commands.parse(JSON.parse(JSON.stringify(definitions))).map((command) =>
    guildId ? without(command, GLOBAL_ONLY) : command,
  );

  return withApi(target, async (rest: REST) => {
    try {
      const query = new URLSearchParams({ with_localizations: 'true' });
      const held = Commands.parse(await rest.get(route, { query }));
      return await use(differences(wanted, held), () => rest.put(route, { body: wanted }));
    } catch (error) {
      if (!(error instanceof DiscordAPIError) || error.status === 401) throw error;
      if (guildId && (error.status === 403 || error.status === 404)) {
        throw new SetupError(
          `The bot is not in the server that DISCORD_GUILD_ID names (${guildId}).\n` +
            `Correct or remove that setting, or invite the bot there: ${inviteUrl(applicationId)}`,
        );
      }
      throw new SetupError(`Discord refused the bot's commands (${error.code}): ${error.message}`);
    }
  });
}

function differences(wanted: readonly Command[], held: readonly Command[]): string[] {
  const changed = wanted.filter(
    (command) => !held.some((other) => sameName(command, other) && isCurrent(other, command)),
  );
  const removed = held.filter((command) => !wanted.some((other) => sameName(command, other)));
  return [...changed, ...removed].map(({ name }) => String(name));
}

function sameName(a: Command, b: Command): boolean {
  return a.name === b.name && (a.type ?? 1) === (b.type ?? 1);
}

/** `ApplicationCommand#equals` needs a client that has logged in, so discord.js compares only the options. */
function isCurrent(held: Command, wanted: Command): boolean {
  const fields = [...COMMAND_FIELDS, ...GLOBAL_ONLY.filter((field) => field in wanted)];
  return (
    fields.every((field) => isDeepStrictEqual(comparable(held[field]), comparable(wanted[field]))) &&
    ApplicationCommand.optionsEqual(
      (held.options ?? []).map(asReceived) as ApplicationCommandOption[],
      (wanted.options ?? []) as APIApplicationCommandOption[],
      true,
    )
  );
}

/** Discord drops some defaults and fills in others, so null, false, empty and absent all compare alike. */
function comparable(value: unknown): unknown {
  if (!value || isDeepStrictEqual(value, {})) return null;
  return Array.isArray(value) ? new Set(value) : value;
}

/** An option or a choice in the form that discord.js keeps: names in camel case, and `required` filled in. */
function asReceived(option: object): object {
  const fields = Object.entries(option).map(([name, value]: [string, unknown]): [string, unknown] => [
    name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
    name === 'options' || name === 'choices' ? (value as object[]).map(asReceived) : value,
  ]);
  const takesValue = 'type' in option && Number(option.type) > ApplicationCommandOptionType.SubcommandGroup;
  return { ...(takesValue && { required: false }), ...Object.fromEntries(fields) };
}

function without(fields: Command, names: readonly string[]): Command {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}
