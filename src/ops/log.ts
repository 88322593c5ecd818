import {
  type DestinationStream,
  type Logger,
  pino,
  destination as fileDestination,
  stdSerializers,
  stdTimeFunctions,
} from 'pino';
import { HIDDEN, isSecretField, type Secrets, secretHider } from './secrets.js';

export type Log = Logger;

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

type Destination = DestinationStream & { readonly isTTY?: boolean };

interface Entry {
  readonly time: string;
  readonly level: string;
  readonly msg?: string;
  readonly err?: { readonly stack?: string };
}

/** JSON lines, or plain ones on a terminal. Log an error as `{ err }`. No line holds a secret. */
export function createLog(
  settings: Secrets & { readonly logLevel: LogLevel },
  destination: Destination = process.stdout.isTTY ? process.stdout : redirectedOutput(),
): Log {
  const hide = secretHider(settings);
  const format = destination.isTTY ? readable : (entry: Entry): string => JSON.stringify(entry);

  // The finished line is the one place that messages, fields, bindings and nested errors all pass through.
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

/** Writes each line at once, so that a crash loses none. A line that cannot be written is dropped. */
function redirectedOutput(): Destination {
  // A stream keeps what it failed to write, without limit, so a failed one is replaced.
  const open = (): DestinationStream =>
    fileDestination({ dest: 1, sync: true }).once('error', () => {
      stream = open();
    });
  let stream = open();
  return { write: (line) => stream.write(line) };
}

function readable({ time, level, msg = '', err, ...fields }: Entry): string {
  const details = Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const clock = new Date(time).toTimeString().slice(0, 8);
  const line = [clock, level.padEnd(5), msg, ...details].join(' ');
  const whole = err === undefined ? line : `${line}\n${err.stack ?? JSON.stringify(err)}`;
  // Players' text must not steer the terminal.
  return whole.replace(/[^\P{Cc}\n]/gu, '\ufffd').replaceAll('\n', '\n    ');
}
