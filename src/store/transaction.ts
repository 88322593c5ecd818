import type { Commit, Guard, Write } from './backend.js';
import { decodeRecord, encodeRecord } from './codec.js';
import type { Entry } from './entry.js';
import { DamagedRecordError } from './errors.js';
import { isStorableName, keyOf } from './keys.js';
import type { Reader, RecordKind, Transaction } from './store.js';

/** One run of a transaction's work: what it read, and what it means to write. */
export class Attempt implements Transaction {
  private readonly reads = new Map<string, Promise<unknown>>();
  private readonly revisions = new Map<string, string | null>();
  private readonly damaged = new Map<string, DamagedRecordError>();
  private readonly writes = new Map<string, Write>();
  private readonly assumedAbsent = new Set<string>();
  private readonly callbacks: ((committed: Reader) => void)[] = [];
  private ended = false;

  constructor(private readonly load: (key: string) => Promise<Entry | undefined>) {}

  get<T>(kind: RecordKind<T>, id: string): Promise<T | undefined> {
    const key = keyOf(kind, id);
    let value = this.reads.get(key);
    if (!value) {
      value = this.load(key).then((entry) => this.decode(kind, key, entry));
      this.reads.set(key, value);
    }
    return value as Promise<T | undefined>;
  }

  put<T>(kind: RecordKind<T>, id: string, value: T): void {
    const { write, copy } = encodeRecord(kind, id, value);
    if (!this.writes.has(write.key)) {
      const damage = this.damaged.get(write.key);
      if (damage) throw damage;
      if (!this.revisions.has(write.key)) this.assumedAbsent.add(write.key);
    }
    this.stage(write, copy);
  }

  delete(kind: Pick<RecordKind<unknown>, 'name'>, id: string): void {
    const key = keyOf(kind, id);
    if (isStorableName(key)) this.stage({ key, entry: null, indexes: [] }, undefined);
  }

  afterCommit(callback: (committed: Reader) => void): void {
    this.callbacks.push(callback);
  }

  /** Assumptions come last, so one is blamed only when everything that was read still holds. */
  end(): Commit {
    this.ended = true;
    const guards: Guard[] = [];
    for (const [key, revision] of this.revisions) guards.push({ key, revision });
    for (const key of this.assumedAbsent) guards.push({ key, revision: null });
    return { guards, writes: [...this.writes.values()] };
  }

  assumed(key: string): boolean {
    return this.assumedAbsent.has(key);
  }

  /** Runs every callback, even after one throws. */
  announce(store: Reader): void {
    const committed: Reader = {
      get: (kind, id) => (this.knows(keyOf(kind, id)) ? this : store).get(kind, id),
    };
    const errors: unknown[] = [];
    for (const callback of this.callbacks) {
      try {
        callback(committed);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors[0];
  }

  private knows(key: string): boolean {
    return this.revisions.has(key) || this.writes.has(key);
  }

  private stage(write: Write, value: unknown): void {
    if (this.ended) throw new Error(`${write.key} was written after its transaction ended`);
    this.writes.set(write.key, write);
    this.reads.set(write.key, Promise.resolve(value));
  }

  private decode<T>(kind: RecordKind<T>, key: string, entry: Entry | undefined): T | undefined {
    this.revisions.set(key, entry?.revision ?? null);
    try {
      return entry && decodeRecord(kind, key, entry);
    } catch (error) {
      if (error instanceof DamagedRecordError) this.damaged.set(key, error);
      throw error;
    }
  }
}
