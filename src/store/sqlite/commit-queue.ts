import type { Commit, Deadline, Guard } from '../backend.js';
import { pauseAfter, timeLeft } from '../deadline.js';
import { isLocked } from './driver.js';

/** Bounds how long one turn holds the event loop. */
const MAX_BATCH_WRITES = 1000;

interface QueuedCommit {
  readonly commit: Commit;
  readonly deadline: Deadline;
  readonly resolve: (failed: Guard | undefined) => void;
  readonly reject: (error: unknown) => void;
}

/** Gathers the commits of an event-loop turn, so that they share one wait for the disk. */
export class CommitQueue {
  private waiting: QueuedCommit[] = [];
  private scheduled = false;
  private failedTries = 0;

  /** `apply` gives each commit's failed guard, if it has one, or throws and applies none. */
  constructor(private readonly apply: (commits: readonly Commit[]) => (Guard | undefined)[]) {}

  add(commit: Commit, deadline: Deadline): Promise<Guard | undefined> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ commit, deadline, resolve, reject });
      this.schedule();
    });
  }

  private schedule(): void {
    if (this.scheduled || this.waiting.length === 0) return;
    this.scheduled = true;
    if (this.failedTries === 0) setImmediate(() => this.flush());
    else setTimeout(() => this.flush(), pauseAfter(this.failedTries));
  }

  private flush(): void {
    this.scheduled = false;
    const batch = this.takeBatch();
    try {
      const failures = this.apply(batch.map(({ commit }) => commit));
      this.failedTries = 0;
      for (const [i, { resolve }] of batch.entries()) resolve(failures[i]);
    } catch (error) {
      // A locked file is the one error after which surely nothing was written, so no other is retried.
      if (isLocked(error)) this.requeue(batch, error);
      else for (const { reject } of batch) reject(error);
    }
    this.schedule();
  }

  private takeBatch(): QueuedCommit[] {
    let writes = 0;
    const end = this.waiting.findIndex(({ commit }) => (writes += commit.writes.length) >= MAX_BATCH_WRITES);
    return this.waiting.splice(0, end === -1 ? Infinity : end + 1);
  }

  private requeue(batch: readonly QueuedCommit[], error: unknown): void {
    const stillWaiting: QueuedCommit[] = [];
    for (const item of [...batch, ...this.waiting]) {
      if (timeLeft(item.deadline) > 0) stillWaiting.push(item);
      else item.reject(error);
    }
    this.waiting = stillWaiting;
    this.failedTries = stillWaiting.length === 0 ? 0 : this.failedTries + 1;
  }
}
