import { setTimeout as sleep } from 'node:timers/promises';
import AsyncLock from 'async-lock';
import { Keyv } from 'keyv';
import type { Backend, Deadline } from './backend.js';
import { decodeRecord } from './codec.js';
import { deadlineIn, pauseAfter, timeLeft } from './deadline.js';
import { type Entry, parseEntry } from './entry.js';
import { InvalidWriteError, StoreUnavailableError } from './errors.js';
import { hitAt, isStorableName, keyOf, NAMESPACE, spanOf } from './keys.js';
import type { IndexHit, OpenedStore, Range, RecordKind, Transaction } from './store.js';
import { Attempt } from './transaction.js';

export interface Limits {
  /** How long an operation, or a whole transaction with its retries, may take. */
  readonly timeoutMs: number;
  /** How many may be under way. Any more are refused at once. */
  readonly maxPending: number;
}

type Work<R> = (tx: Transaction) => Promise<R>;
type Conflict = { readonly conflict: string; readonly assumed: boolean };
type Outcome<R> = { readonly result: R } | Conflict;

/** Versioned records and transactions, the same on every backend. */
export class KeyvStore implements OpenedStore {
  readonly location: string;
  private readonly keyv: Keyv<Entry>;
  private readonly contested = new AsyncLock({ maxPending: Infinity });
  private pending = 0;
  private onIdle: (() => void) | undefined;
  private closing: Promise<void> | undefined;

  constructor(
    readonly backend: Backend,
    private readonly limits: Limits,
  ) {
    this.location = backend.location;
    this.keyv = new Keyv<Entry>(backend.adapter, {
      namespace: NAMESPACE,
      useKeyPrefix: false,
      throwOnErrors: true,
      // Left to itself, Keyv reports an entry such as `null` or `{}` as missing.
      deserialize: <Value>(text: string) => ({ value: parseEntry(text) as Value }),
    });
  }

  get<T>(kind: RecordKind<T>, id: string): Promise<T | undefined> {
    return this.operate(async (deadline) => {
      const key = keyOf(kind, id);
      const entry = await this.load(key, deadline);
      return entry && decodeRecord(kind, key, entry);
    });
  }

  transact<R>(work: Work<R>): Promise<R> {
    return this.operate(async (deadline) => {
      const outcome = await this.attempt(work, deadline);
      return 'result' in outcome ? outcome.result : this.retryInTurn(work, outcome, deadline);
    });
  }

  range(index: string, range: Range): Promise<IndexHit[]> {
    return this.operate(async (deadline) => {
      const span = spanOf(range);
      if (span.limit === 0 || !isStorableName(index)) return [];
      return (await this.backend.range(index, span, deadline)).map(hitAt);
    });
  }

  count(index: string): Promise<number> {
    return this.operate(async (deadline) =>
      isStorableName(index) ? this.backend.count(index, deadline) : 0,
    );
  }

  rank(index: string, kind: Pick<RecordKind<unknown>, 'name'>, id: string): Promise<number | undefined> {
    const key = keyOf(kind, id);
    return this.operate(async (deadline) =>
      isStorableName(index) && isStorableName(key) ? this.backend.rank(index, key, deadline) : undefined,
    );
  }

  async ping(): Promise<void> {
    await this.operate((deadline) => this.load('ping', deadline));
  }

  appendOnly(): Promise<boolean | undefined> {
    return this.operate((deadline) => this.backend.appendOnly(deadline));
  }

  /** Refuses new operations, and lets those under way finish. */
  close(): Promise<void> {
    this.closing ??= new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, this.pending === 0 ? 0 : this.limits.timeoutMs);
      this.onIdle = () => {
        clearTimeout(timer);
        resolve();
      };
    }).then(() => this.backend.close());
    return this.closing;
  }

  private async operate<T>(operation: (deadline: Deadline) => Promise<T>): Promise<T> {
    if (this.closing) throw new StoreUnavailableError('the store is closed');
    if (this.pending >= this.limits.maxPending) {
      throw new StoreUnavailableError(`the store already has ${this.pending} operations waiting`);
    }
    this.pending++;
    try {
      return await operation(deadlineIn(this.limits.timeoutMs));
    } finally {
      if (--this.pending === 0) this.onIdle?.();
    }
  }

  private load(key: string, deadline: Deadline): Promise<Entry | undefined> {
    if (!isStorableName(key)) return Promise.resolve(undefined);
    return this.backend.read(() => this.keyv.get(key), deadline);
  }

  private async attempt<R>(work: Work<R>, deadline: Deadline): Promise<Outcome<R>> {
    const tx = new Attempt((key) => this.load(key, deadline));
    let ending: { result: R } | { error: unknown };
    try {
      ending = { result: await work(tx) };
    } catch (error) {
      ending = { error };
    }
    let { guards, writes } = tx.end();
    if ('error' in ending) {
      if (ending.error instanceof StoreUnavailableError) throw ending.error;
      guards = guards.filter(({ key }) => !tx.assumed(key));
      writes = [];
    }
    if (writes.length > 0 && timeLeft(deadline) <= 0) {
      throw new StoreUnavailableError('the transaction ran out of time before its commit');
    }
    // Even with nothing to write, an answer or an error may come of reads that straddled another commit.
    if (writes.length > 0 || guards.length > 1) {
      const failed = await this.backend.commit({ guards, writes }, deadline);
      if (failed) return { conflict: failed.key, assumed: tx.assumed(failed.key) };
    }
    if ('error' in ending) throw ending.error;
    tx.announce(this);
    return ending;
  }

  /** Rivals for a record take turns, or each of n would run n times. Pauses are for other processes. */
  private async retryInTurn<R>(work: Work<R>, first: Conflict, deadline: Deadline): Promise<R> {
    const tooBusy = (key: string): Error =>
      new StoreUnavailableError(`the record ${key} kept changing until the time ran out`);
    let started = false;
    const retry = async (): Promise<R> => {
      started = true;
      let last = first;
      for (let failures = 1; timeLeft(deadline) > 0; failures++) {
        const outcome = await this.attempt(work, deadline);
        if ('result' in outcome) return outcome.result;
        if (outcome.assumed && last.assumed && outcome.conflict === last.conflict) {
          throw new InvalidWriteError(outcome.conflict, 'it exists, and the transaction did not read it');
        }
        last = outcome;
        await sleep(pauseAfter(failures));
      }
      throw tooBusy(last.conflict);
    };
    try {
      return await this.contested.acquire(first.conflict, retry, {
        timeout: Math.max(1, timeLeft(deadline)),
      });
    } catch (error) {
      throw started ? error : tooBusy(first.conflict);
    }
  }
}
