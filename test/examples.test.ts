import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { gameOver } from '../src/engine/moves.js';
import { parseTetris } from '../src/engine/tetris/parse.js';
import { read } from './engine/board-file/support.js';

const names = readdirSync('examples');
const isTetris = (name) => name.startsWith('tetris-');

it.each(names.filter((name) => !isTetris(name)))('%s is a board with a move to make', (name) => {
  expect(gameOver(read(readFileSync(`examples/${name}`)))).toBe(false);
});

it.each(names.filter(isTetris))('%s is drawn, unless it shows an overlap', (name) => {
  const parsed = parseTetris(readFileSync(`examples/${name}`), { maxBytes: 1024 });
  expect(parsed).toMatchObject(name.includes('overlap') ? { problem: { reason: 'overlap' } } : { ok: true });
});
