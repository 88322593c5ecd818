import type { Guard, Write } from '../backend.js';
import { CLAIMS_KEY, holderOf, isRunning, LEASE_MS, readClaims } from '../claim-list.js';
import { encodeRecord } from '../codec.js';
import { deadlineIn } from '../deadline.js';
import { revisionOf } from '../entry.js';
import type { KeyvStore } from '../keyv-store.js';
import { openUnchecked, type StoreOptions } from '../open.js';
import { MARK_KEY, restoreMark, UNFINISHED } from '../restore-mark.js';
import type { Transfer } from './backup.js';
import { BackupError } from './format.js';
import { readBackup } from './read.js';

const BATCH_RECORDS = 500;
const BATCH_BYTES = 2 ** 22;
/** A batch is far larger than a move, and nobody is waiting on a button. */
const TIMEOUT_MS = 30_000;

async function* keysOf(store: KeyvStore): AsyncGenerator<string> {
  for await (const page of store.backend.snapshot()) {
    yield* page.map(({ key }) => key).filter((key) => key !== CLAIMS_KEY && key !== MARK_KEY);
  }
}

async function assertUnused(store: KeyvStore): Promise<void> {
  for (const claim of await readClaims(store)) {
    if ((await isRunning(claim)) ?? Date.now() - claim.renewedAt < LEASE_MS) {
      throw new BackupError(`the bot is running on ${store.location} (${holderOf(claim)}): stop it first`);
    }
  }
}

async function assertEmpty(store: KeyvStore): Promise<void> {
  for await (const _ of keysOf(store)) {
    throw new BackupError(
      `${store.location} is not empty, so nothing was restored: set STORE_URL to a new file or an empty database`,
    );
  }
}

function deletion(key: string): Write {
  return { key, entry: null, indexes: [] };
}

/** Writes in batches, each guarded by this run's mark, so that two restores cannot mix their records. */
class Loader {
  private batch: Write[] = [];
  private bytes = 0;
  private guards: Guard[] = [];

  constructor(
    private readonly store: KeyvStore,
    private readonly timeoutMs: number,
  ) {}

  async begin(resuming: boolean): Promise<void> {
    const { write } = encodeRecord(restoreMark, UNFINISHED, true);
    this.guards = resuming ? [] : [{ key: MARK_KEY, revision: null }];
    this.batch.push(write);
    await this.flush();
    this.guards = [{ key: MARK_KEY, revision: revisionOf(String(write.entry)) }];
  }

  async add(write: Write): Promise<void> {
    this.batch.push(write);
    this.bytes += write.entry?.length ?? 0;
    if (this.batch.length >= BATCH_RECORDS || this.bytes >= BATCH_BYTES) await this.flush();
  }

  async finish(): Promise<void> {
    this.batch.push(deletion(MARK_KEY));
    await this.flush();
  }

  private async flush(): Promise<void> {
    const commit = { guards: this.guards, writes: this.batch };
    this.batch = [];
    this.bytes = 0;
    if (await this.store.backend.commit(commit, deadlineIn(this.timeoutMs))) {
      throw new BackupError(`another restore is writing to ${this.store.location}`);
    }
  }
}

/** Checks the whole file before it opens the store. What an unfinished restore left there is replaced. */
export async function restoreBackup(
  url: string,
  file: string,
  options: StoreOptions = {},
): Promise<Transfer> {
  let records = 0;
  for await (const _ of readBackup(file)) records++;

  const { timeoutMs = TIMEOUT_MS } = options;
  const store = await openUnchecked(url, options);
  try {
    await assertUnused(store);
    const resuming = (await store.get(restoreMark, UNFINISHED)) ?? false;
    if (!resuming) await assertEmpty(store);
    const loader = new Loader(store, timeoutMs);
    await loader.begin(resuming);
    if (resuming) {
      const leftovers: string[] = [];
      for await (const key of keysOf(store)) leftovers.push(key);
      for (const key of leftovers) await loader.add(deletion(key));
    }
    for await (const { key, bytes, indexes } of readBackup(file))
      await loader.add({ key, entry: bytes, indexes });
    await loader.finish();
    return { records, location: store.location };
  } finally {
    await store.close();
  }
}
