import { once } from 'node:events';
import { createReadStream, fstatSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { TextDecoder } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { TERMINAL_LIMITS } from '../engine/board-file/limits.js';
import { type BoardFile, parseBoard } from '../engine/board-file/parse.js';
import { describeBoardProblem } from '../text/board-problems.js';
import { quoted } from '../text/terminal.js';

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

/** The board in a file, or in standard input for null. Throws the reason if there is none. */
export async function readBoardFile(path: string | null): Promise<BoardFile> {
  const parsed = parseBoard(await readInputFile(path, TERMINAL_LIMITS.maxBytes), TERMINAL_LIMITS);
  if (!parsed.ok) throw new Error(`${path ?? 'the input'}: ${describeBoardProblem(parsed.problem, quoted)}`);
  return parsed.board;
}

/** Standard input's lines as they arrive, without their ends. Ending the generator lets the process exit. */
export async function* inputLines(): AsyncGenerator<string, void> {
  const input = Readable.from(inputText(), { highWaterMark: 1 });
  const lines = createInterface({ input, crlfDelay: Infinity });
  try {
    yield* lines;
  } finally {
    lines.close();
    // Closing standard input fails the read that is waiting on it, and nobody needs that read.
    input.on('error', () => undefined);
    process.stdin.destroy();
  }
}

/** Standard input as text. It limits the length of a line, which readline would hold however long. */
async function* inputText(): AsyncGenerator<string, void> {
  const { maxBytes } = TERMINAL_LIMITS;
  let decoder: TextDecoder | undefined;
  let lineBytes = 0;
  for await (const chunk of standardInput() as AsyncIterable<Buffer>) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    const text = decoder.decode(chunk, { stream: true });
    lineBytes = /[\r\n]/.test(text) ? 0 : lineBytes + chunk.length;
    if (lineBytes > maxBytes)
      throw new Error(`a line of input is over the limit of ${maxBytes / 2 ** 20} MiB`);
    yield text;
  }
}

/** Node treats a redirected directory as an empty input, which would hide the mistake. */
function standardInput(): Readable {
  if (!process.stdin.isTTY && fstatSync(0).isDirectory()) {
    throw new Error(`cannot read the input: ${READ_FAILURES.EISDIR}`);
  }
  return process.stdin;
}
