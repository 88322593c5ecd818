import { expect, test } from 'vitest';
import { chartPng } from '../../../src/render/pictures/chart.js';
import { THEME } from '../../../src/render/pictures/palette.js';
import { decode, type Pixels } from '../../support/pixels.js';

const labels = { score: 'Score', loss: 'Loss', move: 'Move' };

function chart(moves: number, losses: Record<number, number>, marked: number[] = []) {
  const points = Array.from({ length: moves }, (_, index) => ({
    move: index + 1,
    score: index * 4,
    loss: losses[index + 1] ?? 0,
  }));
  return decode(chartPng({ points, marked, labels }));
}

/** How many pixels of each column have the colour. */
const columns = (pixels: Pixels, colour: string) =>
  Array.from({ length: pixels.width }, (_, x) => {
    let count = 0;
    for (let y = 0; y < pixels.height; y++) if (pixels.at(x, y) === colour) count++;
    return count;
  });

test('a single mistake in 20,000 moves shows, in its place and at its height', async () => {
  const heights = columns(await chart(20_000, { 2000: 0.4, 18000: 0.8 }), THEME.accent);
  const left = Math.max(...heights.slice(0, 240));
  const right = Math.max(...heights.slice(560));
  expect(right / left).toBeCloseTo(2, 1);
  expect(Math.max(...heights.slice(240, 560))).toBe(0);
});

test('the marks of three moves in a row do not cover each other', async () => {
  const losses = { 998: 1, 999: 1, 1000: 1 };
  const width = async (marked: number[]) =>
    columns(await chart(1000, losses, marked), THEME.alarm).filter((count) => count > 4).length;
  expect(await width([1000, 999, 998])).toBeGreaterThanOrEqual(2.9 * (await width([1000])));
});

test('a faultless game of one move has no bars', async () => {
  expect(Math.max(...columns(await chart(1, {}), THEME.accent))).toBe(0);
});
