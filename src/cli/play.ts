import { randomInt } from 'node:crypto';
import { pythonRandom } from '../engine/python-random.js';
import type { Random } from '../engine/random.js';
import { RULE_SETS, type RuleName } from '../engine/rules.js';
import { inputLines } from './io.js';
import { playBoxed } from './play-boxed.js';
import { playPlain } from './play-plain.js';

export interface PlayOptions {
  readonly rules: RuleName;
  readonly seed?: bigint;
}

export async function play({ rules, seed }: PlayOptions): Promise<void> {
  const random: Random = seed === undefined ? (bound) => randomInt(bound) : pythonRandom(seed);
  const lines = inputLines();
  try {
    await (rules === 'quick' ? playBoxed(lines, random) : playPlain(lines, RULE_SETS[rules], random));
  } finally {
    await lines.return();
  }
}
