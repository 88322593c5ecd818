import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

/** What the engine may not contain, with a sample of each. The linter sees to its imports. */
const BANS = [
  ['break, continue or switch', /\b(?:break|continue|switch)\b/, 'for (;;) { break; }'],
  [
    'I/O or a clock',
    /\b(?:process|console|fetch|require|globalThis|Date|setTimeout)\b|import\(/,
    'Date.now()',
  ],
  ['hidden randomness', /Math\.random/, 'Math.random()'],
  ['a global variable', /^(?:export )?(?:let|var) |^\s*static (?!readonly)/m, 'export let count = 0;'],
  [
    'a global that can be changed in place',
    /^(?:export )?const \w+(?:: (?!readonly|Readonly)[^=]+)? = (?:new |\{|\[(?![^;]*as const))/m,
    'const seen: number[] = [];',
  ],
  ['a clever trick', /\beval\b|~~|\bas unknown\b|\bas any\b/, 'const whole = ~~half;'],
] as const;

const codeIn = (source) => source.replace(/\/\*[^]*?\*\/|\/\/ .*|= \/.*\/[a-z]*;$/gm, '');
const files = readdirSync('src/engine', { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.ts'),
);

describe.each(BANS)('%s', (_, pattern, sample) => {
  it('would be noticed', () => {
    expect(codeIn(sample)).toMatch(pattern);
  });

  it('is nowhere in the engine', () => {
    expect(files).toContain('moves.ts');
    const offends = (name) => pattern.test(codeIn(readFileSync(`src/engine/${name}`, 'utf8')));
    expect(files.filter(offends)).toEqual([]);
  });
});
