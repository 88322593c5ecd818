import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { readEnvFile, writeEnvSetting } from '../../src/cli/env-file.js';
import { SETTING_NAMES } from '../../src/cli/settings.js';
import { emptyFolder } from '../support/program.js';

function envFile(content?) {
  const file = path.join(emptyFolder(), '.env');
  if (content !== undefined) writeFileSync(file, content, { mode: 0o644 });
  return file;
}

const read = (content?) => readEnvFile(SETTING_NAMES, envFile(content));
const utf8 = (text) => Buffer.from(text);
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('reading', () => {
  const text =
    'DISCORD_TOKEN=a.b.c\r\n# LOG_LEVEL is left out\r\nSTORE_URL=sqlite://C:\\Café\\new.sqlite\r\n';

  test.each([
    ['UTF-8', utf8(text)],
    ['UTF-8 with a BOM', utf8(`\ufeff${text}`)],
    ['UTF-16 with a BOM', utf16(`\ufeff${text}`)],
    ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
    ['a comment in Windows-1252', Buffer.concat([Buffer.from('# Café\n', 'latin1'), utf8(text)])],
    [
      'quotes, spaces and comments',
      `export DISCORD_TOKEN = "a.b.c" # mine\n STORE_URL='sqlite://C:\\Café\\new.sqlite'`,
    ],
  ])('%s', (_, content) => {
    expect(read(content)).toEqual({ DISCORD_TOKEN: 'a.b.c', STORE_URL: 'sqlite://C:\\Café\\new.sqlite' });
  });

  test('no file sets nothing, and lines for other programs are no concern', () => {
    expect(read()).toEqual({});
    expect(read('set OTHER=1\nSTORE_URL_OLD=x')).toEqual({ STORE_URL_OLD: 'x' });
  });

  test.each([
    'set STORE_URL=redis://cache',
    'set "STORE_URL=redis://cache"',
    '$env:STORE_URL = "redis://cache"',
    '"STORE_URL=redis://cache"',
    'store_url=redis://cache',
    'STORE_URL redis://cache',
  ])('%s is refused, not passed over', (line) => {
    expect(() => read(`STORE_URL=\n${line}`)).toThrow(
      /^Line 2 of .*\.env cannot be read. Write it as STORE_URL=value/,
    );
  });

  test.each([
    ['UTF-16 with no BOM', utf16(text), 1],
    ['a value in Windows-1252', Buffer.from(text, 'latin1'), 3],
    ['UTF-16 appended to UTF-8', Buffer.concat([utf8('DISCORD_TOKEN=\n'), utf16(text)]), 2],
    [
      'UTF-8 appended to UTF-16',
      Buffer.concat([utf16('\ufeffA=a\r\n'), utf8('STORE_URL=redis://cache\r\n')]),
      2,
    ],
  ])('%s is refused, not misread', (_, content, line) => {
    expect(() => read(content)).toThrow(new RegExp(`^Line ${line} .* save the file as UTF-8`));
  });

  test('a folder is named as the cause', () => {
    const file = envFile();
    mkdirSync(file);
    expect(() => readEnvFile(SETTING_NAMES, file)).toThrow(`${file} must be a file`);
  });
});

describe('writing', () => {
  test.each([
    [undefined, 'DISCORD_TOKEN=$&new\n'],
    ['LOG_LEVEL=warn', 'LOG_LEVEL=warn\nDISCORD_TOKEN=$&new\n'],
    ['# DISCORD_TOKEN=old\n', '# DISCORD_TOKEN=old\nDISCORD_TOKEN=$&new\n'],
    ['# Mine\n\nexport DISCORD_TOKEN = ""\nA=1\n', '# Mine\n\nDISCORD_TOKEN=$&new\nA=1\n'],
    [utf16('\ufeffDISCORD_TOKEN=\r\nA=é\r\n'), 'DISCORD_TOKEN=$&new\r\nA=é\r\n'],
  ])('keeps the other lines (%#)', (before, after) => {
    const file = envFile(before);
    writeEnvSetting('DISCORD_TOKEN', '$&new', file);
    expect(readFileSync(file, 'utf8')).toBe(after);
    expect(readdirSync(path.dirname(file))).toEqual(['.env']);
  });

  test.skipIf(process.platform === 'win32')('follows a link, and leaves the file to its owner alone', () => {
    const [link, file] = [envFile(), envFile('A=1\n')];
    symlinkSync(file, link);
    writeEnvSetting('DISCORD_TOKEN', 'new', link);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(readFileSync(file, 'utf8')).toBe('A=1\nDISCORD_TOKEN=new\n');
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test('says what to do when it cannot', () => {
    const file = path.join(emptyFolder(), 'missing', '.env');
    expect(() => writeEnvSetting('DISCORD_TOKEN', 'new', file)).toThrow(
      /cannot be written.*set DISCORD_TOKEN in the environment/,
    );
  });
});
