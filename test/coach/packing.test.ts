import { readdirSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { MersenneTwister19937 } from 'random-js';
import { beforeAll, expect, test } from 'vitest';
import { loadCheckpoint, saveCheckpoint } from '../../scripts/train/checkpoint.js';
import { blankNetwork, createLearner, widen } from '../../scripts/train/learner.js';
import { quantise } from '../../scripts/train/quantise.js';
import { createSelfPlay } from '../../scripts/train/self-play.js';
import { encodeWeights } from '../../scripts/train/weights-file.js';
import { estimate } from '../../src/coach/network/estimate.js';
import { loadTables } from '../../src/coach/network/weights.js';
import { emptyFolder } from '../support/program.js';

/** Gives the scores, and the boards that were learned from. */
function train(network, games) {
  const twister = MersenneTwister19937.seed(1);
  const { value, learn } = createLearner(network, 1);
  const boards = [];
  const watched = {
    value,
    learn: (top, bottom, target) => (boards.push([top, bottom]), learn(top, bottom, target)),
  };
  const play = createSelfPlay(watched, () => twister.next(), { retries: 0, drills: 0, goals: [] });
  return { scores: Array.from({ length: games }, () => play().score), boards };
}

let network;
let boards;
beforeAll(() => {
  network = blankNetwork();
  train(network, 30);
  widen(network);
  ({ boards } = train(network, 30));
});

test('a packed network gives the values that it learned, with its sixth cell', async () => {
  const file = path.join(emptyFolder(), 'weights');
  writeFileSync(file, encodeWeights(...quantise(network, 0)));
  const tables = await loadTables(file);
  const { value } = createLearner(network, 1);
  const errors = boards.map((board) => Math.abs(estimate(tables, ...board) - Math.max(16, value(...board))));
  // Each of 32 weights is rounded to 16 points, in values of some thousands.
  expect(Math.max(...errors)).toBeLessThan(32 * 16 * 0.65);
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(60);
});

test('training carries on from a checkpoint as if it had not stopped, and a cut one is refused', () => {
  const folder = emptyFolder();
  const file = path.join(folder, 'net');
  saveCheckpoint(file, network);
  expect(readdirSync(folder)).toEqual(['net']);
  const loaded = loadCheckpoint(file);
  expect(loaded.cells).toBe(6);
  expect(train(loaded, 5).scores).toEqual(train(network, 5).scores);
  truncateSync(file, 1000);
  expect(() => loadCheckpoint(file)).toThrow(`${file} is not a training checkpoint`);
});
