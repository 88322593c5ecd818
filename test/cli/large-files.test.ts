import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { emptyFolder, MAIN, runNode } from '../support/program.js';

const LIMIT = 2 ** 24;
const filled = (start, unit) => start + unit.repeat((LIMIT - 64) / Buffer.byteLength(unit));

/** getrusage would count the memory of the test runner, which the child was forked from. */
const REPORT_PEAK = `data:text/javascript,import { readFileSync } from 'node:fs';
  process.on('exit', () => console.error(/VmHWM.*/.exec(readFileSync('/proc/self/status', 'utf8'))[0]));`;

async function run(command, content) {
  const file = path.join(emptyFolder(), 'large.txt');
  writeFileSync(file, content);
  const { child, ended } = runNode(['--import', REPORT_PEAK, MAIN, command, file]);
  child.stdin.end();
  const result = await ended;
  return { ...result, peakBytes: Number(/VmHWM:\s*(\d+)/.exec(result.stderr)[1]) * 1024 };
}

describe.skipIf(process.platform !== 'linux')('within 256 MB', () => {
  it.each([
    ['play', '', `${'22,'.repeat(5000)}\n`, 'too large for a board'],
    ['play', '', '[1,2] #a comment\r\n', 'too large for a board'],
    ['play', '2', ' \u200b', 'too large for a board'],
    ['hint', '[', '{},', 'is JSON'],
    ['tetris', '2 2', ' \u200b', 'is not a whole number'],
  ])('%s refuses 16 MiB (%#)', async (command, start, unit, reason) => {
    const { code, stderr, peakBytes } = await run(command, filled(start, unit));
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(reason) });
    expect(peakBytes).toBeLessThan(256e6);
  });

  it('play reads 1,000×1,000', async () => {
    const text = `${'12345678\t'.repeat(1000)}\n`.repeat(1000);
    const { code, stdout, peakBytes } = await run('play', text);
    expect([code, stdout === `${text}\n`]).toEqual([0, true]);
    expect(peakBytes).toBeLessThan(256e6);
  });
});
