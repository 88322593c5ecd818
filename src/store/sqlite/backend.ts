import type {
  Backend,
  BackendOptions,
  Commit,
  Deadline,
  Guard,
  Position,
  Span,
  StoredEntry,
} from '../backend.js';
import { deadlineIn, retry } from '../deadline.js';
import { revisionOf } from '../entry.js';
import { reasonOf, StoreSetupError, StoreUnavailableError } from '../errors.js';
import { CachingAdapter } from './caching-adapter.js';
import { CommitQueue } from './commit-queue.js';
import { type Database, isLocked, openDatabase } from './driver.js';
import { prepareDatabase, prepareFile, sqlitePath } from './file.js';
import { Indexes } from './indexes.js';

const SNAPSHOT_PAGE = 500;
/** The pragma takes the read lock, so no prepared statement can find the file busy. */
const BEGIN_READING = 'BEGIN; PRAGMA user_version';

function unavailable(location: string, error: unknown): StoreUnavailableError {
  return new StoreUnavailableError(`SQLite at ${location}: ${reasonOf(error)}`, { cause: error });
}

class SqliteBackend implements Backend {
  readonly adapter: CachingAdapter;
  private readonly indexes: Indexes;
  private readonly queue = new CommitQueue((commits) => this.apply(commits));
  private readonly page;
  private state: 'idle' | 'reading' | 'snapshot' | 'closed' = 'idle';

  constructor(
    readonly location: string,
    private readonly database: Database,
    private readonly timeoutMs: number,
  ) {
    this.adapter = new CachingAdapter(database);
    this.indexes = new Indexes(database);
    this.page = database.json<[key: string, hex: string][]>(
      `SELECT json_group_array(json_array(key, hex(value)))
       FROM (SELECT key, value FROM keyv WHERE key > ? ORDER BY key LIMIT ${SNAPSHOT_PAGE})`,
    );
  }

  async read<T>(attempt: () => T | Promise<T>, deadline: Deadline): Promise<T> {
    try {
      return await retry(
        () => {
          this.beginReading();
          return attempt();
        },
        isLocked,
        deadline,
      );
    } catch (error) {
      throw unavailable(this.location, error);
    }
  }

  commit(commit: Commit, deadline: Deadline): Promise<Guard | undefined> {
    if (commit.writes.length === 0) return this.read(() => this.failedGuard(commit), deadline);
    return this.queue.add(commit, deadline).catch((error: unknown) => {
      throw unavailable(this.location, error);
    });
  }

  range(index: string, span: Span, deadline: Deadline): Promise<Position[]> {
    return this.read(() => this.indexes.range(index, span), deadline);
  }

  count(index: string, deadline: Deadline): Promise<number> {
    return this.read(() => this.indexes.count(index), deadline);
  }

  rank(index: string, key: string, deadline: Deadline): Promise<number | undefined> {
    return this.read(() => this.indexes.rank(index, key), deadline);
  }

  async *snapshot(): AsyncGenerator<StoredEntry[]> {
    const nextPage = (after: string): StoredEntry[] => {
      this.state = 'snapshot';
      return this.page(after).map(([key, hex]) => ({
        key,
        bytes: Buffer.from(hex, 'hex'),
        indexes: this.indexes.entriesOf(key),
      }));
    };
    try {
      for (let after: string | undefined = ''; after !== undefined; ) {
        const from: string = after;
        const entries = await this.read(() => nextPage(from), deadlineIn(this.timeoutMs));
        yield entries;
        after = entries.at(-1)?.key;
      }
    } finally {
      this.stop('snapshot');
    }
  }

  async appendOnly(): Promise<undefined> {
    return undefined;
  }

  async close(): Promise<void> {
    this.stop('reading');
    this.state = 'closed';
    try {
      // libsql keeps the file open until its statements are collected, and so would leave the log full.
      this.database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // The log is as safe where it is.
    }
    this.database.close();
  }

  /** Taking the lock costs more than a read, so reads that are issued together share it. */
  private beginReading(): void {
    if (this.state === 'reading' || this.state === 'snapshot') return;
    this.begin(BEGIN_READING, () => {});
    this.state = 'reading';
    void Promise.resolve().then(() => this.stop('reading'));
  }

  private stop(state: 'reading' | 'snapshot'): void {
    if (this.state !== state) return;
    this.state = 'idle';
    this.rollBack();
  }

  private rollBack(): void {
    try {
      this.database.exec('ROLLBACK');
    } catch {
      // After some errors, SQLite has already rolled back.
    }
  }

  private begin<T>(statement: string, steps: () => T): T {
    // libsql's prepared statements would go on working.
    if (this.state === 'closed') throw new Error('the store is closed');
    try {
      this.database.exec(statement);
      this.adapter.refresh();
      return steps();
    } catch (error) {
      this.adapter.forget();
      this.rollBack();
      throw error;
    }
  }

  private failedGuard({ guards }: Commit): Guard | undefined {
    return guards.find(({ key, revision }) => {
      const text = this.adapter.read(key);
      return revision !== (text === undefined ? null : revisionOf(text));
    });
  }

  private apply(commits: readonly Commit[]): (Guard | undefined)[] {
    return this.begin('BEGIN IMMEDIATE', () => {
      const failures = commits.map((commit) => {
        const failed = this.failedGuard(commit);
        if (failed) return failed;
        for (const { key, entry, indexes } of commit.writes) {
          this.adapter.write(key, entry);
          this.indexes.update(key, indexes);
        }
        return undefined;
      });
      this.database.exec('COMMIT');
      return failures;
    });
  }
}

export async function openSqlite(typedPath: string, options: BackendOptions): Promise<Backend> {
  const file = sqlitePath(typedPath);
  const open = (): Backend => {
    const database = openDatabase(file);
    try {
      prepareDatabase(database);
      return new SqliteBackend(file, database, options.timeoutMs);
    } catch (error) {
      database.close();
      throw error;
    }
  };
  try {
    await prepareFile(file, options.create);
    return await retry(open, isLocked, deadlineIn(options.timeoutMs));
  } catch (error) {
    if (error instanceof StoreSetupError) throw error;
    if (isLocked(error)) throw unavailable(file, error);
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new StoreSetupError(
      `cannot open the store ${file}: ${missing ? 'there is no such file' : reasonOf(error)}`,
    );
  }
}
