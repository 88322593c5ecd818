import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { reasonOf } from '../errors.js';
import { BackupError } from './format.js';

const MAX_LINE_LENGTH = 64 * 2 ** 20;

const PLAIN_REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
};

/** Puts an error of the file system in plain words. Any other is returned as it is. */
export function asBackupError(error: unknown, action: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  return new BackupError(`cannot ${action}: ${PLAIN_REASONS[code] ?? reasonOf(error)}`);
}

async function* textOf(file: string): AsyncGenerator<string> {
  if (!(await stat(file)).isFile()) throw new BackupError(`${file} is not a file`);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let lineLength = 0;
  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    if (!decoder && chunk.toString('hex', 0, 2) === '1f8b')
      throw new BackupError(`${file} is compressed: unpack it first`);
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    const text = decoder.decode(chunk, { stream: true });
    lineLength = /[\r\n]/.test(text) ? 0 : lineLength + text.length;
    if (lineLength > MAX_LINE_LENGTH) throw new BackupError(`${file} has a line too long for a backup`);
    // JSON may hold these two characters as they are, but readline would end a line at them.
    yield text.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
  }
}

/** The lines of a file in UTF-8, or in the UTF-16 that PowerShell writes. */
export async function* linesOf(file: string): AsyncGenerator<string> {
  const input = Readable.from(textOf(file));
  try {
    yield* createInterface({ input, crlfDelay: Infinity });
  } finally {
    input.destroy();
  }
}
