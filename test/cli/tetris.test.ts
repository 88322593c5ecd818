import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { pipeInto } from './terminal.js';

const CASES = 'test/fixtures/cases/tetris';
const text = (name) => readFileSync(`${CASES}/${name}`, 'utf8');

it.each(readdirSync(CASES).filter((name) => name.endsWith('.in')))('matches the case %s', async (name) => {
  const fails = name.startsWith('err-');
  const { code, stdout, stderr } = await pipeInto(['tetris'], text(name));
  expect({ code, stdout }).toEqual({ code: fails ? 1 : 0, stdout: text(name.replace('.in', '.out')) });
  expect(stderr).toMatch(fails ? /^discord-2048: Piece \d \(".+"\) on line \d: .+\n$/ : /^$/);
});

it('reads a file that it is given', async () => {
  expect((await pipeInto(['tetris', 'one-piece.in'], '', CASES)).stdout).toBe(text('one-piece.out'));
});
