import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { commandDefinitions } from '../src/commands/index.js';

const SUBCOMMAND = 1;
const MESSAGE_MENU = 3;
const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

function usages({ name, type, options = [] }, prefix = type === MESSAGE_MENU ? '' : '/') {
  if (options[0]?.type === SUBCOMMAND)
    return options.flatMap((option) => usages(option, `${prefix}${name} `));
  return [
    [prefix + name, ...options.map((option) => (option.required ? option.name : `[${option.name}]`))].join(
      ' ',
    ),
  ];
}

describe('the docs', () => {
  it('list just the commands and options that are registered', () => {
    const listed = [...readFileSync('docs/commands.md', 'utf8').matchAll(/^\| `(.+?)`/gm)].map(
      (row) => row[1],
    );
    expect(new Set(listed)).toEqual(
      new Set(commandDefinitions().flatMap((definition) => usages(definition))),
    );
  });

  it.each(PAGES)('in %s link to files and name scripts that exist', (page) => {
    const text = readFileSync(page, 'utf8');
    const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
    const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map((link) => link[1]);
    expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
    expect(
      [...text.matchAll(/npm run (?:-s )?([\w:]+)/g)].map((run) => run[1]).filter((name) => !scripts[name]),
    ).toEqual([]);
  });
});
