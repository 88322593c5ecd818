import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** Inter comes as a file for each script, and its package lists the characters of each, as in `U+0400-045F,U+2116`. */
const SUBSETS = Object.entries(require('@fontsource/inter/unicode.json') as Record<string, string>)
  .map(([name, ranges]) => ({
    name,
    characters: new RegExp(`[${ranges.replaceAll(/(?:U\+)?(\w+),?/g, '\\u{$1}')}]`, 'u'),
  }))
  .reverse();

export function canDraw(text: string): boolean {
  return Array.from(text).every((character) => SUBSETS.some(({ characters }) => characters.test(character)));
}

/** The subsets that have any of a text's characters, Latin first. */
export function subsetsFor(text: string): string[] {
  return SUBSETS.filter(({ characters }) => characters.test(text)).map(({ name }) => name);
}

export function fontFile(subset: string): string {
  return require.resolve(`@fontsource/inter/files/inter-${subset}-700-normal.woff2`);
}
