import { MersenneTwister19937 } from 'random-js';
import { expect, test } from 'vitest';
import { blankNetwork, createLearner, widen } from '../../scripts/train/learner.js';
import { createSelfPlay } from '../../scripts/train/self-play.js';

function train(network, seed, games) {
  const twister = MersenneTwister19937.seed(seed);
  const play = createSelfPlay(createLearner(network, 1), () => twister.next(), {
    retries: 1,
    drills: 1,
    goals: [4096],
  });
  return Array.from({ length: games }, () => play().score);
}

const sum = (numbers) => numbers.reduce((total, number) => total + number);

test('training follows its seed, and learns', () => {
  const scores = train(blankNetwork(), 1, 300);
  expect(train(blankNetwork(), 1, 20)).toEqual(scores.slice(0, 20));
  expect(train(blankNetwork(), 2, 20)).not.toEqual(scores.slice(0, 20));
  expect(sum(scores.slice(-50))).toBeGreaterThan(1.5 * sum(scores.slice(0, 50)));
});

test('widening keeps what was learned, and happens once', () => {
  const network = blankNetwork();
  train(network, 1, 20);
  const valueNow = () => createLearner(network, 1).value(0x00213456, 0x00000012);
  const before = valueNow();
  widen(network);
  expect(before).toBeGreaterThan(0);
  expect(valueNow()).toBe(before);
  expect(() => widen(network)).toThrow('already has six');
});
