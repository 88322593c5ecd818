import { isDeepStrictEqual } from 'node:util';
import { DiscordAPIError, type REST, type RESTPostAPIApplicationCommandsJSONBody, Routes } from 'discord.js';
import { z } from 'zod';
import { SetupError } from '../ops/errors.js';
import { type Credentials, inviteUrl, withApi } from './identity.js';

type Target = Credentials & { readonly guildId: string | null };
type Definitions = readonly RESTPostAPIApplicationCommandsJSONBody[];
type Fields = Readonly<Record<string, unknown>>;

/** What a definition can say, at any depth. Discord's own additions, such as ids, are not compared. */
const COMPARED = new Set([
  'type',
  'name',
  'name_localizations',
  'description',
  'description_localizations',
  'options',
  'default_member_permissions',
  'nsfw',
  'contexts',
  'integration_types',
  'required',
  'choices',
  'value',
  'autocomplete',
  'channel_types',
  'file_types',
  'min_value',
  'max_value',
  'min_length',
  'max_length',
]);

/** Only global commands have these, and Discord fills them from the application's settings if left out. */
const GLOBAL_ONLY = ['contexts', 'integration_types'];

const Commands = z.array(z.record(z.string(), z.unknown()));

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

function differences(wanted: readonly Fields[], held: readonly Fields[]): string[] {
  const changed = wanted.filter((command) => {
    const counterpart = held.find((other) => sameName(command, other));
    if (!counterpart) return true;
    const leftToDiscord = GLOBAL_ONLY.filter((field) => command[field] === undefined);
    return !isDeepStrictEqual(
      essence({ type: 1, ...command }),
      essence({ type: 1, ...without(counterpart, leftToDiscord) }),
    );
  });
  const removed = held.filter((command) => !wanted.some((other) => sameName(command, other)));
  return [...changed, ...removed].map(({ name }) => String(name));
}

function sameName(a: Fields, b: Fields): boolean {
  return a.name === b.name && (a.type ?? 1) === (b.type ?? 1);
}

/** Discord drops some defaults and fills in others, so null, false, empty and absent all compare alike. */
function essence(fields: Fields): Fields {
  const kept = Object.entries(fields)
    .filter(([name, value]) => COMPARED.has(name) && !isDefault(value))
    .map(([name, value]): [string, unknown] => {
      if (!Array.isArray(value)) return [name, value];
      const ordered = name === 'options' || name === 'choices';
      return [name, ordered ? (value as Fields[]).map(essence) : new Set(value)];
    });
  return Object.fromEntries(kept);
}

function isDefault(value: unknown): boolean {
  if (value === null || value === false || value === '') return true;
  return typeof value === 'object' && Object.keys(value).length === 0;
}

function without(fields: Fields, names: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}
