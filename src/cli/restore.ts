import { restoreBackup } from '../store/backup/restore.js';
import { loadStoreUrl } from './settings.js';

export async function restore(file: string): Promise<void> {
  const { records, location } = await restoreBackup(loadStoreUrl(), file);
  console.log(`Restored ${file} into ${location}. Records: ${records}.`);
}
