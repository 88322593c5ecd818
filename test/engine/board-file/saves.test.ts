import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rowsOf } from '../../../src/engine/grid.js';
import { parseBoard } from '../../../src/index.js';
import { boardGrids } from '../../support/grids.js';
import { fenced, read } from './support.js';

const BOARD = [0, 0, 0, 0, 4, 0, 2, 0, 64, 32, 0, 2, 2048, 1024, 8, 4];
const linesOf = (grid, draw) => rowsOf(grid).map(draw).join('\n');
const spaced = (grid) => linesOf(grid, (row) => row.join(' '));

function boxed(grid, [horizontal, vertical, ...joints]) {
  const rule = (at) =>
    joints[at] +
    rowsOf(grid)
      .map(() => horizontal.repeat(6))
      .join(joints[at + 1]) +
    joints[at + 2];
  const rows = rowsOf(grid).map((row) =>
    ['', ...row.map((tile) => `${tile || ''} `.padStart(6)), ''].join(vertical),
  );
  return `${rule(0)}\n${rows.join(`\n${rule(3)}\n`)}\n${rule(6)}\n`;
}

function gameState(grid) {
  const rows = rowsOf(grid);
  const cells = rows.map((_, x) =>
    rows.map((row, y) => (row[x] ? { position: { x, y }, value: row[x] } : null)),
  );
  return { grid: { size: rows.length, cells }, score: 512, over: false, won: true, keepPlaying: true };
}

function locations(grid) {
  const lines = rowsOf(grid).flatMap((row, y) => row.map((tile, x) => `Location_${x}_${y}=${tile}`));
  return `#a comment\nscore=512\n${lines.reverse().join('\n')}\n`;
}

const coloured = (row) =>
  row.map((tile) => `\x1b[38;5;255;48;5;${Math.abs(tile) % 9}m  ${tile || '·'}  \x1b[m`).join('');

const FORMS = {
  "gnome-2048's save": (grid) => `${rowsOf(grid).length} ${rowsOf(grid).length}\n${spaced(grid)}\n512\n`,
  'a .board file': (grid) => `${rowsOf(grid).length}\n512\n${spaced(grid)}\n`,
  "the web game's state": (grid) => JSON.stringify(gameState(grid)),
  "the web game's state, indented": (grid) => JSON.stringify(gameState(grid), null, 1),
  "the web game's state, as a console quotes it": (grid) => `'${JSON.stringify(gameState(grid))}'`,
  "the web game's state, under a remark and with its numbers as text": (grid) =>
    `// My best game\n${JSON.stringify(gameState(grid), (_, value) => (typeof value === 'number' ? String(value) : value))}`,
  "2048FX's save": locations,
  'a box of thin lines': (grid) => boxed(grid, '─│┌┬┐├┼┤└┴┘'),
  'a box of double lines, under a score': (grid) => `Score: 512\n${boxed(grid, '═║╔╦╗╠╬╣╚╩╝')}`,
  'a coloured screen': (grid) =>
    `\x1b[?25l\x1b[2J\x1b[H2048.c    512 pts\n\n${linesOf(grid, coloured)}\n\n   ←,↑,→,↓ or q  \n\x1b[A`,
};

describe.each(Object.entries(FORMS))('%s', (_, write) => {
  it('is read at any size', () => {
    fc.assert(
      fc.property(boardGrids, (grid) => {
        expect(read(write(grid))).toEqual(grid);
      }),
    );
  });

  it('is read from a code block, and as Windows saves it', () => {
    expect(read(`Look:\n${fenced(`${write(BOARD)}\n`)}`)).toEqual(BOARD);
    expect(read(Buffer.from(`\ufeff${write(BOARD).replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual(BOARD);
  });
});

it.each([
  ['000020106501ba32', BOARD],
  [' 0x000020106501BA32\n', BOARD],
  ['My position\nba32000020106501', [...BOARD.slice(12), ...BOARD.slice(0, 12)]],
  ['1000000000000002', [2, ...Array(14).fill(0), 4]],
  ['1002 3210 5431 1762', [1002, 3210, 5431, 1762]],
  ['100000000000\n0\n0\n2', [1e11, 0, 0, 2]],
  ['2\n4\n8\n16', [2, 4, 8, 16]],
  ['2 2\n2 4', [2, 2, 2, 4]],
  ['[hard] true story\n2 0 0 2', [2, 0, 0, 2]],
])('reads %j', (text, grid) => {
  expect(read(text)).toEqual(grid);
});

it.each([
  ['2 3\n4 0 2\n8 32 2\n100\n', 'oblong-save', /gnome-2048 save of a 2×3 board/],
  ['3 2\n4 0\n2 8\n32 2\n100\n', 'oblong-save', /3×2/],
  ['{"board": [[2, 0], [0, 2]]}', 'unknown-json', /is JSON, but not a board/],
  ['{"a":{"b":{"c":{"d":1}}}}', 'unknown-json', /is JSON/],
  ['[[[[2, 0, 0, 2]]]]', 'unknown-json', /is JSON/],
  ['[[2, null], [null, 2]]', 'unknown-json', /is JSON/],
  ['{"grid":{"cells":[[2,0],[4,0]]}}', 'unknown-json', /is JSON/],
  ['{"grid":{"cells":[[null,null,null],[null,null,null]]}}', 'unknown-json', /is JSON/],
  [JSON.stringify(gameState(BOARD)).slice(0, -20), 'broken-json', /cut short/],
  [JSON.stringify(gameState([2.5, 0, 0, 2])), 'fraction', /"2\.5"/],
  [locations(BOARD).replace('Location_0_0', 'Location_0_1'), 'broken-save', /2048FX/],
  [locations(BOARD).replace('Location_0_0=0', ''), 'broken-save', /2048FX/],
  ['0x20106501ba32', 'code-length', /exactly 16/],
  ['000020106501ba32\n000020106501ba33', 'several-boards', /line 2/],
  ['0000000000000000', 'all-zero', /zero/],
  [boxed(BOARD, '─│┌┬┐├┼┤└┴┘').replace('┘', '┘\n│2│2│2│2│'), 'uneven-row', /line 2/],
  ['\x1b[31m2\x1b[32m4 0 0 2', 'not-a-number', /line 1/],
  [Buffer.from('2\xa00\n0\xa02', 'latin1'), 'encoding', /UTF-8/],
  [Buffer.from('2 0 0 2', 'utf16le'), 'binary', /UTF-8/],
])('gives the true cause for %j', (input, kind, words) => {
  expect(parseBoard(input)).toMatchObject({ problem: { kind }, message: expect.stringMatching(words) });
});
