import { z } from 'zod';
import type { Backend, BackendOptions } from './backend.js';
import { StoreSetupError } from './errors.js';
import { KeyvStore, type Limits } from './keyv-store.js';
import { openSqlite } from './sqlite/backend.js';
import type { OpenedStore, RecordKind } from './store.js';

export type StoreOptions = Partial<Limits & BackendOptions>;

const DEFAULTS = { timeoutMs: 5000, maxPending: 10_000, create: true };

/** The record `restore:unfinished` stands from before a restore's first write until after its last. */
export const restoreMark: RecordKind<true> = { name: 'restore', version: 1, schema: z.literal(true) };
export const UNFINISHED = 'unfinished';

async function openBackend(url: string, options: BackendOptions): Promise<Backend> {
  const [, scheme = '', rest = ''] = /^(\w+):\/\/(.*)$/s.exec(url) ?? [];
  if (scheme.toLowerCase() === 'sqlite') return openSqlite(rest, options);
  // The URL is not quoted: it may hold a password.
  throw new StoreSetupError('STORE_URL must start with sqlite://, redis:// or rediss://');
}

/** Opens a store whatever state its contents are in. */
export async function openUnchecked(url: string, options: StoreOptions = {}): Promise<KeyvStore> {
  const settings = { ...DEFAULTS, ...options };
  return new KeyvStore(await openBackend(url, settings), settings);
}

export async function assertWhole(store: OpenedStore): Promise<void> {
  if (await store.get(restoreMark, UNFINISHED)) {
    throw new StoreSetupError(`a restore into ${store.location} has not finished: run it again`);
  }
}

/** Throws a StoreSetupError, or a StoreUnavailableError if waiting may help. Both are fit to print. */
export async function openStore(url: string, options: StoreOptions = {}): Promise<OpenedStore> {
  const store = await openUnchecked(url, options);
  try {
    await assertWhole(store);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
