import { expect, test } from 'vitest';
import { downgrade } from '../../src/coach/network/downgrade.js';
import { survivalAfter } from '../../src/coach/playouts.js';
import { RULE_NAMES } from '../../src/engine/rules.js';
import { LEFT_IS_FATAL } from './support.js';

test.each(RULE_NAMES)('playouts of %s never outlive a fatal move, and mostly outlive a safe one', (rules) => {
  const board = downgrade(LEFT_IS_FATAL);
  expect(survivalAfter(board, 'a', rules)).toBe(0);
  expect(survivalAfter(board, 'w', rules)).toBeGreaterThan(0.5);
});

test('playouts spawn by the rule set', () => {
  // After Left, only a new 4 can merge.
  const board = downgrade([1024, 512, 256, 128, 8, 16, 32, 64, 2, 4, 2, 4, 0, 32, 16, 8]);
  expect(survivalAfter(board, 'a', 'twos')).toBe(0);
  expect(survivalAfter(board, 'a', 'quick')).toBeGreaterThan(0);
});

test('playouts do not depend on earlier ones', () => {
  const board = downgrade(LEFT_IS_FATAL);
  const first = survivalAfter(board, 'w', 'original');
  survivalAfter(board, 's', 'quick');
  expect(survivalAfter(board, 'w', 'original')).toBe(first);
});
