import { resolve } from 'node:path';
import { backUp } from '../store/backup/backup.js';
import { loadStoreUrl } from './settings.js';

export async function backup(file: string): Promise<void> {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  const { records, location } = await backUp(loadStoreUrl(), file, { signal: stop.signal });
  console.log(`Backed up ${location} to ${resolve(file)}. Records: ${records}.`);
}
