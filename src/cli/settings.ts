import { isIP } from 'node:net';
import { SetupError } from '../ops/errors.js';
import type { HttpAddress } from '../ops/http.js';
import { LOG_LEVELS, type LogLevel } from '../ops/log.js';
import { readEnvFile } from './env-file.js';

export interface Settings {
  readonly token: string;
  readonly guildId: string | null;
  readonly apiUrl: string;
  readonly storeUrl: string;
  readonly shardCount: number | null;
  /** Ascending, each below `shardCount`. Null means all of them. */
  readonly shardIds: number[] | null;
  readonly http: HttpAddress | null;
  readonly logLevel: LogLevel;
}

export const SETTING_NAMES = [
  'DISCORD_TOKEN',
  'DISCORD_GUILD_ID',
  'DISCORD_API_URL',
  'STORE_URL',
  'SHARD_COUNT',
  'SHARD_IDS',
  'HTTP_PORT',
  'HTTP_HOST',
  'LOG_LEVEL',
] as const;

export type Environment = Readonly<Record<string, string | undefined>>;

const DEFAULT_API_URL = 'https://discord.com/api';
const DEFAULT_STORE_URL = 'sqlite://data/2048.sqlite';
const MAX_SHARDS = 65_536;

/** DISCORD_TOKEN is missing, or is not something that could be a token. */
export class NoTokenError extends SetupError {
  override readonly name = 'NoTokenError';
}

/** The environment, with `.env` filling in whatever it leaves unset or empty. */
export function loadEnvironment(): Environment {
  const file = readEnvFile(SETTING_NAMES);
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, process.env[name]?.trim() || file[name]]));
}

export function loadStoreUrl(): string {
  return parseStoreUrl(tidy(loadEnvironment().STORE_URL));
}

/** Throws a SetupError that names the setting. It never repeats a value, since a secret may be in the wrong place. */
export function parseSettings(env: Environment): Settings {
  return { ...parseOptions(env), token: parseToken(env.DISCORD_TOKEN) };
}

/** Every setting but the token. One error names all that are wrong. */
export function parseOptions(env: Environment): Omit<Settings, 'token'> {
  const problems: string[] = [];
  function read<T>(name: (typeof SETTING_NAMES)[number], parse: (text: string) => T): T {
    try {
      return parse(tidy(env[name]));
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      problems.push(error.message);
      return parse('');
    }
  }

  const guildId = read('DISCORD_GUILD_ID', parseGuildId);
  const apiUrl = read('DISCORD_API_URL', parseApiUrl);
  const storeUrl = read('STORE_URL', parseStoreUrl);
  const shardCount = read('SHARD_COUNT', (text) => parseWhole('SHARD_COUNT', text, 1, MAX_SHARDS));
  const shardIds = read('SHARD_IDS', (text) => parseShardIds(text, shardCount));
  const port = read('HTTP_PORT', (text) => parseWhole('HTTP_PORT', text, 0, 65_535));
  const host = read('HTTP_HOST', parseHost);
  const logLevel = read('LOG_LEVEL', parseLogLevel);
  if (problems.length > 0) throw new SetupError(problems.join('\n'));
  return {
    guildId,
    apiUrl,
    storeUrl,
    shardCount,
    shardIds,
    http: port === null ? null : { host, port },
    logLevel,
  };
}

export function parseToken(text: string | undefined): string {
  const token = tidy(tidy(text).replace(/^Bot\s+/i, ''));
  if (token === '') throw new NoTokenError('DISCORD_TOKEN is not set.');
  if (/^(?:\d{17,20}|[\da-f]{64})$/.test(token)) {
    throw new NoTokenError("DISCORD_TOKEN holds the application's id or public key, not the bot's token.");
  }
  if (!/^[\w.+/=-]+$/.test(token)) {
    throw new NoTokenError(
      'DISCORD_TOKEN holds spaces or other characters that no token has. Copy it again.',
    );
  }
  return token;
}

/** cmd.exe and `docker run --env-file` keep the quotes round a value, a word processor curls them, and guides show <these>. */
function tidy(text = ''): string {
  return text
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^["'“‘<](.*)["'”’>]$/s, '$1')
    .trim();
}

function parseGuildId(text: string): string | null {
  if (text === '') return null;
  if (/^\d{17,20}$/.test(text)) return text;
  throw new SetupError(
    "DISCORD_GUILD_ID must be one server's id, 17 to 20 digits. With Developer Mode on in Discord, " +
      'right-click the server and copy its id. Leave it out to serve every server.',
  );
}

function parseApiUrl(text: string): string {
  const url = URL.parse(text || DEFAULT_API_URL);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new SetupError(
      'DISCORD_API_URL must be an http or https address with no password or query, such as ' +
        'http://127.0.0.1:8080/api. Leave it out to use Discord itself.',
    );
  }
  // discord.js adds the version itself.
  return url.origin + url.pathname.replace(/(?:\/v\d+)?\/*$/, '');
}

function parseStoreUrl(text: string): string {
  if (text === '') return DEFAULT_STORE_URL;
  if (/\p{Cc}/u.test(text)) {
    throw new SetupError(
      'STORE_URL holds a line break. In double quotes, \\n and \\r in a path become one: use single quotes.',
    );
  }
  if (/^sqlite:\/\/./i.test(text) || isRedisUrl(text)) return text;
  throw new SetupError(
    `STORE_URL must look like ${DEFAULT_STORE_URL} or redis://:password@host:6379. ` +
      'In a password, write # as %23, / as %2F and ? as %3F.',
  );
}

/** A password with a raw / or ? can still parse, with its first half as the port. */
function isRedisUrl(text: string): boolean {
  return /^rediss?:\/\/[^/?#]+(?:\/\d*)?$/i.test(text) && URL.canParse(text);
}

function parseWhole(name: string, text: string, min: number, max: number): number | null {
  if (text === '') return null;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new SetupError(`${name} must be a whole number from ${min} to ${max}, or left out.`);
}

function parseShardIds(text: string, shardCount: number | null): number[] | null {
  if (text === '') return null;
  if (shardCount === null) {
    throw new SetupError('SHARD_IDS needs SHARD_COUNT too, with the same value in every process.');
  }
  const ids = text.split(/[\s,]+/).filter(Boolean);
  if (ids.length === 0 || !ids.every((id) => /^\d+$/.test(id) && Number(id) < shardCount)) {
    throw new SetupError(
      `SHARD_IDS must be numbers from 0 to ${shardCount - 1} (below SHARD_COUNT), with commas between.`,
    );
  }
  return [...new Set(ids.map(Number))].sort((a, b) => a - b);
}

function parseHost(text: string): string {
  const host = text.replace(/^\[(.*)\]$/, '$1') || '127.0.0.1';
  if (isIP(host) || /^[a-z\d][a-z\d.-]{0,62}$/i.test(host)) return host;
  throw new SetupError(
    'HTTP_HOST must be an address or a host name alone, such as 127.0.0.1. The port goes in HTTP_PORT.',
  );
}

function parseLogLevel(text: string): LogLevel {
  const level = LOG_LEVELS.find((known) => known === (text.toLowerCase() || 'info'));
  if (level) return level;
  throw new SetupError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}.`);
}
