import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';

/** The settings in `.env`, or none if there is no such file. */
export function readEnvFile(names: readonly string[]): Record<string, string> {
  try {
    return Object.fromEntries(
      Object.entries(parse(readFileSync('.env'))).filter(([name]) => names.includes(name)),
    );
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return {};
    throw error;
  }
}
