import { constants, gzipSync } from 'node:zlib';
import { SIGNATURE } from '../../src/coach/network/weights.js';

class NumberWriter {
  private bytes = Buffer.alloc(1024);
  private length = 0;

  write(number: number): void {
    if (this.length + 5 > this.bytes.length) {
      this.bytes = Buffer.concat([this.bytes], 2 * this.bytes.length);
    }
    let rest = number;
    for (; rest >= 128; rest >>>= 7) {
      this.bytes[this.length++] = 128 | (rest & 127);
    }
    this.bytes[this.length++] = rest;
  }

  finish(): Buffer {
    return this.bytes.subarray(0, this.length);
  }
}

function listChanges(amounts: Int16Array): Buffer[] {
  const steps = new NumberWriter();
  const zigzags = new NumberWriter();
  let last = 0;
  amounts.forEach((amount, index) => {
    if (amount !== 0) {
      steps.write(index - last);
      zigzags.write((amount << 1) ^ (amount >> 31));
      last = index;
    }
  });
  return [steps.finish(), zigzags.finish()];
}

/** The file that `loadTables` reads. `base` has its weights where the sixth cell is empty. */
export function encodeWeights(base: Int16Array, corrections: Int16Array): Buffer {
  const streams = [...listChanges(base), ...listChanges(corrections)];
  const lengths = Buffer.alloc(4 * streams.length);
  streams.forEach((stream, index) => lengths.writeUInt32LE(stream.length, 4 * index));
  const data = Buffer.concat([Buffer.from(SIGNATURE, 'latin1'), lengths, ...streams]);
  return gzipSync(data, { level: 9, strategy: constants.Z_FILTERED });
}
