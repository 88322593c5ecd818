import { existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'dotenv';
import { decodeText } from '../engine/decode.js';
import { SetupError } from '../ops/errors.js';
import { reasonOf } from '../store/errors.js';

export const ENV_FILE = '.env';

const LINE_FEED = 0x0a;
const LINE_BREAK = /\r\n?|\n/;

/** What `.env` sets; nothing if there is no such file. A line meant for one of `names` is read or refused. */
export function readEnvFile(names: readonly string[], file = ENV_FILE): Record<string, string> {
  const bytes = readBytes(file);
  const text = decode(bytes);
  const values = parse(text);

  // dotenv passes over whatever it does not understand, which would quietly leave a setting at its default.
  const meant = new RegExp(`^[^\\w#]*(?:(?:setx?|export)\\s+\\W?|env:)?(${names.join('|')})\\b`, 'i');
  const assertRead = (line: string, index: number, found: Record<string, string>): void => {
    const name = meant.exec(line)?.[1]?.toUpperCase();
    if (name === undefined || name in found) return;
    throw new SetupError(
      `Line ${index + 1} of ${path.resolve(file)} cannot be read. Write it as ${name}=value, and save the file as UTF-8.`,
    );
  };
  for (const [index, line] of text.split(LINE_BREAK).entries()) assertRead(line, index, parse(line));
  // Without the zero bytes, a name shows even in a part of the file that has another encoding than the rest.
  const rawLines = bytes.toString('latin1').replaceAll('\0', '').split(LINE_BREAK);
  for (const [index, line] of rawLines.entries()) assertRead(line, index, values);
  return values;
}

/** Sets one value and keeps the other lines. The file is replaced whole, as UTF-8, for its owner alone. */
export function writeEnvSetting(name: string, value: string, file = ENV_FILE): void {
  const text = decode(readBytes(file));
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const assignment = new RegExp(`^[ \\t]*(?:export[ \\t]+)?${name}[ \\t]*[=:].*`, 'gm');
  const line = `${name}=${value}`;
  const gap = /[^\r\n]$/.test(text) ? newline : '';
  const updated = assignment.test(text) ? text.replace(assignment, () => line) : text + gap + line + newline;

  const target = existsSync(file) ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, updated, { mode: 0o600, flag: 'wx', flush: true });
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new SetupError(
      `${path.resolve(file)} cannot be written (${reasonOf(error)}). Start in a folder of your own, or set ${name} in the environment.`,
    );
  }
}

function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return Buffer.alloc(0);
    throw new SetupError(
      `${path.resolve(file)} must be a file that this user can read (${reasonOf(error)}).`,
    );
  }
}

/** Windows PowerShell's `>>` appends UTF-16 to a file of any encoding. */
function decode(bytes: Buffer): string {
  const appendedAt = bytes.indexOf(0) - 1;
  if (bytes[appendedAt - 1] !== LINE_FEED) return decodeText(bytes);
  return decodeText(bytes.subarray(0, appendedAt)) + decodeText(bytes.subarray(appendedAt));
}
