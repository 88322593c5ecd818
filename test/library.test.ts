import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { advance, startPosition } from '../src/engine/play.js';
import { LEFT_IS_FATAL } from './coach/support.js';
import { runNode } from './support/program.js';

const library = await import('../dist/index.js');
const cases = (name) => JSON.parse(readFileSync(`test/fixtures/cases/${name}`, 'utf8'));

it('exports just what it promises, by name and with types, and starts nothing', async () => {
  const script = "console.log(Object.keys(await import('discord-2048')).join(' '))";
  expect(await runNode(['--input-type=module', '-e', script], { cwd: '.' }).ended).toEqual({
    code: 0,
    stdout:
      'Tetromino TetrominoBoard analyse bestKey checkLost checkWon copyGrid createGrid gameOver gridEqual parseBoard printBoxedGrid ' +
      'printGrid procNum pushDown pushLeft pushRight pushUp rotateAntiClock seededMove twodToOned\n',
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

describe('a list of rows', () => {
  const nested = (flat) => [0, 4, 8, 12].map((start) => flat.slice(start, start + 4));
  const withGrids = cases('quick/utility.json').filter(({ args }) => args.length > 0);

  it.each(withGrids)('$call, case $test', ({ call, args, returns }) => {
    expect(library[call](...args.map(nested))).toEqual(Array.isArray(returns) ? nested(returns) : returns);
  });

  const FLAT = [2, 2, 0, 4, 0, 64, 0, 4, 8, 0, 0, 2, 8, 4, 2, 0];

  it.each(['pushUp', 'pushDown', 'pushLeft', 'pushRight', 'rotateAntiClock'])(
    '%s changes the rows in place',
    (name) => {
      const [flat, rows] = [[...FLAT], nested(FLAT)];
      const [top] = rows;
      const copy = library.copyGrid(rows);
      library[name](flat);
      library[name](rows);
      expect([rows, top, copy]).toEqual([nested(flat), flat.slice(0, 4), nested(FLAT)]);
    },
  );

  it('is printed and judged as the flat grid is', () => {
    expect(library.printGrid(nested(FLAT))).toBe(library.printGrid(FLAT));
    expect([library.gameOver(nested(FLAT)), library.checkWon(nested(FLAT))]).toEqual([false, true]);
    expect(library.gridEqual(nested(FLAT), FLAT)).toBe(true);
  });

  it.each([
    ['checkWon', [[[64, 0], [0]]]],
    ['checkWon', [[[64, 0, 0, 0]]]],
    ['gameOver', [[2, null, 4, 8]]],
    [
      'gameOver',
      [
        [
          [2, null],
          [4, 8],
        ],
      ],
    ],
    ['pushDown', [Array(2).fill([2, 0])]],
    ['procNum', [nested(FLAT), 0, 4]],
  ])('%s throws for %j', (name, args) => {
    expect(() => library[name](...args)).toThrow(TypeError);
  });
});

it('reads a board, or says why not', () => {
  expect(library.parseBoard(Buffer.from('# rules: quick\n2 0\n0 4'))).toEqual({
    ok: true,
    board: { grid: [2, 0, 0, 4], title: null, rules: 'quick' },
  });
  expect(library.parseBoard('2 0 0 x')).toEqual({
    ok: false,
    problem: { kind: 'not-a-number', line: 1, text: 'x' },
    message: 'On line 1, "x" is not a number.',
  });
});

it('makes the seeded moves that the bot makes', () => {
  const deal = { seed: 'seed', rules: 'original' };
  let position = startPosition([2, 2, ...Array(14).fill(0)]);
  for (const key of 'asdwasdw'.repeat(5)) {
    const moved = library.seededMove(position.grid, key, { ...deal, moveNumber: position.moves + 1 });
    const next = advance(deal, position, key);
    expect(moved).toEqual(
      next && { grid: next.grid, gained: next.score - position.score, spawned: next.spawned },
    );
    position = next ?? position;
  }
  expect(library.seededMove([2, 0, 0, 0], 'a', { seed: 1, moveNumber: 1 })).toBeNull();
});

it.each([
  [[2, 0, 0, 0], 'left', { seed: 1, moveNumber: 1 }, 'a key is'],
  [[2, 0, 0, 0], 'd', { seed: 1 }, 'moveNumber'],
  [[2, 0, 0, 0], 'd', { moveNumber: 1 }, 'needs a seed'],
  [[2, 0, 0, 0], 'd', { seed: 1, moveNumber: 1, rules: 'quik' }, 'the rules are'],
  [['2', 0, 0, 0], 'd', { seed: 1, moveNumber: 1 }, 'whole number'],
])('refuses the seeded move %j %j %j', (grid, key, options, reason) => {
  expect(() => library.seededMove(grid, key, options)).toThrow(reason);
});

it('coaches, loading the weights by itself', async () => {
  const { method, moves } = await library.analyse(LEFT_IS_FATAL, { depth: 2 });
  expect(method).toBe('network');
  expect(moves.find(({ key }) => key === 'a').risk).toBe(1);
  expect(await library.bestKey(LEFT_IS_FATAL, { depth: 2 })).toBe(moves[0].key);
  expect(
    await library.bestKey([
      [2, 4],
      [4, 2],
    ]),
  ).toBeNull();
  await expect(library.bestKey([2, 0, 0])).rejects.toThrow(RangeError);
});
