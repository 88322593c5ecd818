import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';

/** A copy of the built package that has no assets, and only the named dependencies. */
export function bareInstall(dependencies: string[]) {
  const root = mkdtempSync(join(tmpdir(), 'discord-2048-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const path of ['dist', 'package.json']) cpSync(path, join(root, path), { recursive: true });
  for (const name of dependencies) {
    const link = join(root, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join('node_modules', name)), link, 'junction');
  }
  return { root, load: (path: string) => import(pathToFileURL(join(root, 'dist', path)).href) };
}
