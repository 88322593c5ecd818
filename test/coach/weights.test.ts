import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { encodeWeights } from '../../scripts/train/weights-file.js';
import { FIVE_CELL_SIZE, TABLE_SIZE, WEIGHT_COUNT } from '../../src/coach/network/tuples.js';
import { loadWeights, WeightsError } from '../../src/coach/network/weights.js';
import { emptyFolder } from '../support/program.js';

const SHIPPED = 'assets/coach.weights';

function fileOf(bytes) {
  const file = path.join(emptyFolder(), 'weights');
  writeFileSync(file, bytes);
  return file;
}

const small = encodeWeights(Int16Array.of(0, 5, -300), Int16Array.of(7));

test('the shipped weights are at most 10 MB', () => {
  expect(statSync(SHIPPED).size).toBeLessThanOrEqual(10_000_000);
});

test('loading gives shared memory', async () => {
  expect(await loadWeights()).toBeInstanceOf(SharedArrayBuffer);
});

test('what is encoded is what is loaded', async () => {
  const base = new Int16Array(TABLE_SIZE + 4);
  const corrections = new Int16Array(WEIGHT_COUNT);
  base[TABLE_SIZE + 3] = -300;
  corrections[0] = 32767;
  corrections[TABLE_SIZE + 3 + 2 * FIVE_CELL_SIZE] = 1;
  corrections[WEIGHT_COUNT - 1] = -32768;
  const weights = new Int16Array(await loadWeights(fileOf(encodeWeights(base, corrections))));
  const family = Array.from({ length: 17 }, (_, rank) => weights[TABLE_SIZE + 3 + rank * FIVE_CELL_SIZE]);
  expect(family).toEqual([-300, -300, -299, ...Array(13).fill(-300), 0]);
  expect([weights[0], weights[1], weights.at(-1)]).toEqual([32767, 0, -32768]);
});

test.each([
  ['missing', () => path.join(emptyFolder(), 'weights'), 'no such file'],
  ['empty', () => fileOf(''), 'cannot load'],
  ['cut short', () => fileOf(readFileSync(SHIPPED).subarray(0, 5000)), 'unexpected end'],
  ['changed', () => fileOf(small.with(-6, small.at(-6) ^ 1)), 'incorrect data check'],
  ['of another kind', () => fileOf(gzipSync('some other file')), 'not a weights file'],
  ['short of data', () => fileOf(gzipSync(gunzipSync(small).subarray(0, -1))), 'are declared'],
])('a file that is %s gets a named error', async (_, make, reason) => {
  const file = make();
  const error = await loadWeights(file).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(WeightsError);
  expect(error.message).toContain(file);
  expect(error.message).toContain(reason);
});
