import { once } from 'node:events';
import { createReadStream, fstatSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { TextDecoder } from 'node:util';
import { TERMINAL_LIMITS } from '../engine/board-file/limits.js';
import { utf16Order } from '../engine/decode.js';

const READ_FAILURES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a directory, not a file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
};

/** Writes to standard output, and waits if the reader is behind. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) {
    await once(process.stdout, 'drain');
  }
}

/**
 * A file's bytes, or standard input's for null. It stops soon after `maxBytes`, so an input that is
 * too large, or endless, comes back longer than that for its parser to refuse.
 */
export async function readInputFile(path: string | null, maxBytes: number): Promise<Uint8Array> {
  const source = path === null ? standardInput() : createReadStream(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) {
        break;
      }
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`cannot read ${path ?? 'the input'}: ${READ_FAILURES[code] ?? message}`, {
      cause: error,
    });
  }
  return Buffer.concat(chunks);
}

/** Standard input's lines as they arrive, without their ends. Ending the generator lets the process exit. */
export async function* inputLines(): AsyncGenerator<string, void> {
  let decoder: TextDecoder | undefined;
  let partial = '';
  let endedInReturn = false;
  for await (const chunk of standardInput() as AsyncIterable<Buffer>) {
    decoder ??= new TextDecoder(utf16Order(chunk) ?? 'utf-8');
    const text: string = decoder.decode(chunk, { stream: true });
    // A CRLF may be cut between two chunks.
    const pieces = (endedInReturn ? text.replace(/^\n/, '') : text).split(/\r\n|\r|\n/);
    endedInReturn = text.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        yield partial;
        partial = '';
      }
      partial += piece;
      if (partial.length > TERMINAL_LIMITS.maxBytes) {
        throw new Error(`a line of input is over the limit of ${TERMINAL_LIMITS.maxBytes / 2 ** 20} MiB`);
      }
    }
  }
  if (partial !== '') {
    yield partial;
  }
}

/** Node would pass a redirected directory off as an empty input. */
function standardInput(): Readable {
  if (!process.stdin.isTTY && fstatSync(0).isDirectory()) {
    throw new Error(`cannot read the input: ${READ_FAILURES.EISDIR}`);
  }
  return process.stdin;
}
