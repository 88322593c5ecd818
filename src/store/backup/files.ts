import { open, stat } from 'node:fs/promises';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { reasonOf } from '../errors.js';
import { BackupError } from './format.js';

const MAX_LINE_LENGTH = 64 * 2 ** 20;
/** Not `readline`, which also breaks at U+2028. A CR that ends a chunk may be half of a CRLF. */
const LINE_END = /\r\n|\n|\r(?!$)/;

const PLAIN_REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
};

/** Puts an error of the file system in plain words. Any other is returned as it is. */
export function explained(error: unknown, action: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  return new BackupError(`cannot ${action}: ${PLAIN_REASONS[code] ?? reasonOf(error)}`);
}

/** The lines of a file in UTF-8, or in the UTF-16 that PowerShell writes. */
export async function* linesOf(file: string): AsyncGenerator<string> {
  if (!(await stat(file)).isFile()) throw new BackupError(`${file} is not a file`);
  const handle = await open(file);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = '';
  for await (const chunk of handle.createReadStream({ highWaterMark: 2 ** 20 }) as AsyncIterable<Buffer>) {
    if (!decoder && chunk[0] === 0x1f && chunk[1] === 0x8b) {
      throw new BackupError(`${file} is compressed: unpack it first`);
    }
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split(LINE_END);
    unfinished = lines.pop() ?? '';
    yield* lines;
    if (unfinished.length > MAX_LINE_LENGTH)
      throw new BackupError(`${file} has a line too long for a backup`);
  }
  yield unfinished;
}
