import { closeSync, mkdirSync, openSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { WEIGHT_COUNT } from '../../src/coach/network/tuples.js';
import type { Network } from './learner.js';

// A checkpoint is 32-bit floats: the number of cells, the weights, then their errors.

export function saveCheckpoint(path: string, network: Network): void {
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(`${path}.part`, 'w');
  for (const floats of [Float32Array.of(network.cells), network.weights, network.errors]) {
    writeFileSync(file, floats);
  }
  closeSync(file);
  renameSync(`${path}.part`, path);
}

export function loadCheckpoint(path: string): Network {
  const bytes = readFileSync(path);
  const floats = new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length >>> 2);
  const cells = floats[0];
  if (floats.length !== 1 + 3 * WEIGHT_COUNT || (cells !== 5 && cells !== 6)) {
    throw new Error(`${path} is not a training checkpoint`);
  }
  return { cells, weights: floats.slice(1, 1 + WEIGHT_COUNT), errors: floats.slice(1 + WEIGHT_COUNT) };
}
