import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** The path that the page asks for, the package file that answers it, and its type. */
const FILES: [RegExp, string, string][] = [
  [/^\/$/, '#assets/demo/index.html', 'text/html; charset=utf-8'],
  [/^\/([a-z]+)\.css$/, '#assets/demo/$1.css', 'text/css; charset=utf-8'],
  [/^\/page\/([a-z-]+)\.js$/, '#dist/demo/page/$1.js', 'text/javascript; charset=utf-8'],
  [/^\/inter-(400|600)\.woff2$/, '@fontsource/inter/files/inter-latin-$1-normal.woff2', 'font/woff2'],
];

export async function readStaticFile(path: string): Promise<{ type: string; bytes: Buffer } | undefined> {
  const entry = FILES.find(([pattern]) => pattern.test(path));
  if (!entry) return undefined;
  const [pattern, specifier, type] = entry;
  try {
    return { type, bytes: await readFile(require.resolve(path.replace(pattern, specifier))) };
  } catch {
    return undefined;
  }
}
