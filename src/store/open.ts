import type { Backend, BackendOptions } from './backend.js';
import { StoreSetupError } from './errors.js';
import { KeyvStore, type StoreLimits } from './keyv-store.js';
import { assertNoUnfinishedRestore } from './restore-mark.js';
import { openSqlite } from './sqlite/backend.js';
import type { OpenedStore } from './store.js';

export type StoreOptions = Partial<StoreLimits & BackendOptions>;

const DEFAULTS = { timeoutMs: 5000, maxPending: 10_000, create: true };

async function openBackend(url: string, options: BackendOptions): Promise<Backend> {
  const [, scheme = '', rest = ''] = /^(\w+):\/\/(.*)$/s.exec(url) ?? [];
  if (scheme.toLowerCase() === 'sqlite') return openSqlite(rest, options);
  if (/^rediss?$/i.test(scheme)) return (await import('./redis/backend.js')).openRedis(url, options);
  // The URL is not quoted: it may hold a password.
  throw new StoreSetupError('STORE_URL must start with sqlite://, redis:// or rediss://');
}

/** Opens a store whatever state its contents are in. */
export async function openUnchecked(url: string, options: StoreOptions = {}): Promise<KeyvStore> {
  const settings = { ...DEFAULTS, ...options };
  return new KeyvStore(await openBackend(url, settings), settings);
}

/** Throws a StoreSetupError, or a StoreUnavailableError if waiting may help. Both are fit to print. */
export async function openStore(url: string, options: StoreOptions = {}): Promise<OpenedStore> {
  const store = await openUnchecked(url, options);
  try {
    await assertNoUnfinishedRestore(store);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
