import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { FIVE_CELL_SIZE, TABLE_SIZE, WEIGHT_COUNT } from './tuples.js';

// The file is gzip of: the signature, the 32-bit lengths of four streams, and the streams. Each pair of
// streams lists changes to an all-zero network, as LEB128 numbers: steps from index to index, and
// zigzag amounts. The first pair changes a weight for every rank of the sixth cell, the second for one.

export const SIGNATURE = '2048 n-tuple 1\n\0';
const STREAM_COUNT = 4;
/** What 1 in a stored weight is worth. */
export const POINTS_PER_UNIT = 16;
/** More than the file unpacks to, so that it arrives in one piece and is not held twice. */
const UNPACKED_ROOM = 1 << 25;
/** Writes between turns of the event loop: a millisecond or two. */
const SLICE = 1 << 15;

/** The network, as 16-bit weights. Sending it to a worker shares it and copies nothing. */
export type Weights = SharedArrayBuffer;

/** The weights are missing or damaged. The message is for the host. */
export class WeightsError extends Error {
  override readonly name = 'WeightsError';
}

function shippedPath(): string {
  // Resolving the file itself would throw if it is missing, without saying where it should be.
  return join(dirname(createRequire(import.meta.url).resolve('#package')), 'assets', 'coach.weights');
}

/** Reads the network without holding up the event loop. Call it once, and share the result. */
export async function loadWeights(path: string = shippedPath()): Promise<Weights> {
  try {
    const bytes = await promisify(gunzip)(await readFile(path), { chunkSize: UNPACKED_ROOM });
    const [baseSteps, baseAmounts, steps, amounts] = splitStreams(bytes);
    const weights = new SharedArrayBuffer(WEIGHT_COUNT * Int16Array.BYTES_PER_ELEMENT);
    await apply(
      new Int16Array(weights),
      new Numbers(baseSteps),
      new Numbers(baseAmounts),
      TABLE_SIZE / FIVE_CELL_SIZE,
    );
    await apply(new Int16Array(weights), new Numbers(steps), new Numbers(amounts), 1);
    return weights;
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new WeightsError(
      `cannot load the coach's weights from ${path} (${reason}); reinstall the package`,
      { cause },
    );
  }
}

function splitStreams(bytes: Buffer): Buffer[] {
  if (bytes.toString('latin1', 0, SIGNATURE.length) !== SIGNATURE) {
    throw new Error('not a weights file of this version');
  }
  let end = SIGNATURE.length + 4 * STREAM_COUNT;
  const streams = Array.from({ length: STREAM_COUNT }, (_, stream) => {
    const start = end;
    end += bytes.readUInt32LE(SIGNATURE.length + 4 * stream);
    return bytes.subarray(start, end);
  });
  if (end !== bytes.length) {
    throw new Error(`${bytes.length} bytes of data where ${end} are declared`);
  }
  return streams;
}

class Numbers {
  private readonly bytes: Uint8Array;
  private at = 0;

  constructor(bytes: Uint8Array = new Uint8Array()) {
    this.bytes = bytes;
  }

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  next(): number {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++] ?? 0;
      number |= (byte & 127) << shift;
      if (byte < 128) {
        return number;
      }
    }
  }
}

async function apply(weights: Int16Array, steps: Numbers, amounts: Numbers, copies: number): Promise<void> {
  let index = 0;
  const applySlice = (): void => {
    for (let written = 0; written < SLICE && !steps.done; written += copies) {
      index += steps.next();
      const zigzag = amounts.next();
      const amount = (zigzag >>> 1) ^ -(zigzag & 1);
      for (let at = index; at < index + copies * FIVE_CELL_SIZE; at += FIVE_CELL_SIZE) {
        weights[at] = (weights[at] ?? 0) + amount;
      }
    }
  };
  while (!steps.done) {
    applySlice();
    await setImmediate();
  }
}
