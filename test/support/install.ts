import { cpSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { emptyFolder } from './program.js';

/** A copy of the built package that has no assets, and only the named dependencies. */
export function bareInstall(dependencies: string[]) {
  const root = emptyFolder();
  for (const path of ['dist', 'locales', 'package.json']) cpSync(path, join(root, path), { recursive: true });
  for (const name of dependencies) {
    const link = join(root, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join('node_modules', name)), link, 'junction');
  }
  return { root, load: (path: string) => import(pathToFileURL(join(root, 'dist', path)).href) };
}
