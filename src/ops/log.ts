import { type DestinationStream, type Logger, pino, stdSerializers, stdTimeFunctions } from 'pino';
import { HIDDEN, isSecretField, type Secrets, secretHider } from './secrets.js';

export type Log = Logger;

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

type Destination = DestinationStream & { readonly isTTY?: boolean };

/** How much of the log may wait in memory for a reader that has stopped. */
const MAX_BACKLOG = 2 ** 20;

interface Entry {
  readonly time: string;
  readonly level: string;
  readonly msg?: string;
  readonly err?: { readonly stack?: string };
}

/** JSON lines, or plain ones on a terminal. Log an error as `{ err }`. No line holds a secret. */
export function createLog(
  settings: Secrets & { readonly logLevel: LogLevel },
  destination: Destination = standardOutput(),
): Log {
  const hide = secretHider(settings);
  const format = destination.isTTY ? readable : (entry: Entry): string => JSON.stringify(entry);

  // Secrets are removed from the finished line, because messages, fields and nested errors all end up there.
  const clean = (name: string, value: unknown): unknown => {
    if (name === 'time' || name === 'level') return value;
    // discord.js attaches the whole request to its errors: players' text, and files byte by byte.
    if (name === 'requestBody') return undefined;
    if (isSecretField(name)) return HIDDEN;
    if (typeof value === 'string') return hide(value);
    if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
    // A short password could be part of an ordinary field's name.
    const rename = (field: string): string => (/^\w*$/.test(field) ? field : hide(field));
    return Object.fromEntries(Object.entries(value).map(([field, inner]) => [rename(field), inner]));
  };

  return pino(
    {
      level: settings.logLevel,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { error: stdSerializers.err },
      hooks: { streamWrite: (line) => `${format(JSON.parse(line, clean) as Entry)}\n` },
    },
    destination,
  );
}

/** Writes each line at once if it can, so that a crash loses none. It never waits: past the backlog, lines are dropped. */
function standardOutput(): Destination {
  const { stdout } = process;
  let dropped = 0;
  stdout.on('error', () => undefined);
  stdout.on('drain', () => {
    if (dropped === 0) return;
    const msg = 'Log lines were dropped, because nothing was reading them';
    stdout.write(`${JSON.stringify({ level: 'warn', time: new Date(), dropped, msg })}\n`);
    dropped = 0;
  });
  return {
    isTTY: stdout.isTTY,
    write(line) {
      if (stdout.writableLength > MAX_BACKLOG) dropped++;
      else stdout.write(line);
    },
  };
}

function readable({ time, level, msg = '', err, ...fields }: Entry): string {
  const details = Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const clock = new Date(time).toTimeString().slice(0, 8);
  const line = [clock, level.padEnd(5), msg, ...details].join(' ');
  const whole = err === undefined ? line : `${line}\n${err.stack ?? JSON.stringify(err)}`;
  // Players' text must not steer the terminal.
  return whole.replace(/[^\P{Cc}\n]/gu, '\ufffd').replaceAll('\n', '\n    ');
}
