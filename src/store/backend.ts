import type { KeyvStoreAdapter } from 'keyv';
import type { IndexEntry } from './store.js';

/** The layout of tables and keys. Records have versions of their own. */
export const STORE_FORMAT = 1;

/** A moment on the clock of `performance.now()`. */
export type Deadline = number;

export interface Guard {
  readonly key: string;
  /** Null asserts that there is no such entry. */
  readonly revision: string | null;
}

export interface Write {
  readonly key: string;
  /** A serialised Keyv entry, or null to delete. Only a damaged entry, restored, comes as bytes. */
  readonly entry: string | Buffer | null;
  readonly indexes: readonly IndexEntry[];
}

export interface Commit {
  readonly guards: readonly Guard[];
  readonly writes: readonly Write[];
}

/** A place in an index. With an empty key, it comes before every entry of that score. */
export type Position = readonly [score: number, key: string];

export interface Span {
  /** Inclusive. */
  readonly from: Position;
  /** Exclusive. */
  readonly to: Position;
  readonly descending: boolean;
  readonly offset: number;
  readonly limit: number;
}

/** An entry exactly as it is stored, readable or not. */
export interface StoredEntry {
  readonly key: string;
  readonly bytes: Buffer;
  readonly indexes: readonly IndexEntry[];
}

/** A Keyv adapter and what Keyv lacks. Every failure is a StoreUnavailableError, thrown by the deadline. */
export interface Backend {
  readonly location: string;
  readonly adapter: KeyvStoreAdapter;
  /** Runs a read that goes through the adapter, again if need be. */
  read<T>(attempt: () => Promise<T>, deadline: Deadline): Promise<T>;
  /** Applies every write, or none and resolves to the first guard that failed. */
  commit(commit: Commit, deadline: Deadline): Promise<Guard | undefined>;
  range(index: string, span: Span, deadline: Deadline): Promise<Position[]>;
  count(index: string, deadline: Deadline): Promise<number>;
  rank(index: string, key: string, deadline: Deadline): Promise<number | undefined>;
  /** Every entry as of one moment, while others go on writing. Do not commit here until it ends. */
  snapshot(): AsyncGenerator<StoredEntry[]>;
  appendOnly(deadline: Deadline): Promise<boolean | undefined>;
  close(): Promise<void>;
}

export interface BackendOptions {
  readonly timeoutMs: number;
  /** Whether a missing SQLite file is made. */
  readonly create: boolean;
}
