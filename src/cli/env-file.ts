import { existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { SetupError } from '../ops/errors.js';
import { reasonOf } from '../store/errors.js';

export const ENV_FILE = '.env';

/** What is left of a line that was saved in another encoding. */
const GARBLED = /^[^#]*[\0\ufffd]|^\P{ASCII}+$/u;

/** What `.env` sets; nothing if there is no such file. */
export function readEnvFile(names: readonly string[], file = ENV_FILE): Record<string, string> {
  const text = readText(file);
  // dotenv skips a line that it does not understand, which would quietly leave a setting at its default.
  const setting = new RegExp(`^[^\\w#]*(?:(?:setx?|export)\\s+\\W?|env:)?(${names.join('|')})\\b`, 'i');
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const name = setting.exec(line)?.[1]?.toUpperCase();
    if (GARBLED.test(line) || (name !== undefined && !(name in parse(line)))) {
      throw new SetupError(
        `Line ${index + 1} of ${path.resolve(file)} cannot be read. Write it as ${name ?? 'NAME'}=value, and save the file as UTF-8.`,
      );
    }
  }
  return parse(text);
}

/** Sets one value and keeps the other lines. The file is replaced whole, as UTF-8, for its owner alone. */
export function writeEnvSetting(name: string, value: string, file = ENV_FILE): void {
  const text = readText(file);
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

function readText(file: string): string {
  try {
    return legacyHookDecode(readFileSync(file));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return '';
    throw new SetupError(
      `${path.resolve(file)} must be a file that this user can read (${reasonOf(error)}).`,
    );
  }
}
