import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { runNode } from './support/program.js';

const library = await import('../dist/index.js');
const cases = (name) => JSON.parse(readFileSync(`test/fixtures/cases/${name}`, 'utf8'));

it('exports just what it promises, by name and with types, and starts nothing', async () => {
  const script = "console.log(Object.keys(await import('discord-2048')).join(' '))";
  expect(await runNode(['--input-type=module', '-e', script], { cwd: '.' }).ended).toEqual({
    code: 0,
    stdout:
      'Tetromino TetrominoBoard checkLost checkWon copyGrid createGrid gameOver gridEqual printBoxedGrid ' +
      'printGrid procNum pushDown pushLeft pushRight pushUp rotateAntiClock twodToOned\n',
    stderr: '',
  });
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(readFileSync(exports['.'].types, 'utf8')).toContain('procNum');
});

it.each(cases('proc-num.json'))('procNum on [$bi, $ei)', ({ before, bi, ei, after, returns }) => {
  expect(library.procNum(before, bi, ei)).toBe(returns);
  expect(before).toEqual(after);
});

it.each(cases('quick/utility.json'))('$call, case $test', ({ call, args, returns }) => {
  expect(library[call](...args)).toEqual(returns);
});

it.each([
  ['pushLeft', [4, 0, 2, 0]],
  ['pushRight', [0, 4, 0, 2]],
  ['pushUp', [4, 2, 0, 0]],
  ['pushDown', [0, 0, 4, 2]],
])('%s works in place, and not on a copy', (name, after) => {
  const grid = [2, 2, 2, 0];
  const copy = library.copyGrid(grid);
  library[name](grid);
  expect([grid, copy]).toEqual([after, [2, 2, 2, 0]]);
});
