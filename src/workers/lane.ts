import type { Piscina } from 'piscina';
import { WorkerError } from './errors.js';

export interface LaneOptions {
  /** The module whose default export answers each task. It must not throw. */
  readonly file: string;
  /** The most tasks held at once, the running one included. */
  readonly capacity: number;
  /** How long the thread, and its memory, outlive the last task. */
  readonly idleMs: number;
}

/** One thread and its queue. Tasks run in order; the thread starts when there is one to run. */
export interface Lane {
  /** Rejects with a WorkerError. `limitMs` counts from the task's turn, not from this call. */
  run(task: unknown, limitMs: number): Promise<unknown>;
  close(): Promise<void>;
}

/** A small young generation keeps a busy thread from growing by tens of megabytes. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 96 };

export function createLane({ file, capacity, idleMs }: LaneOptions): Lane {
  let pool: Piscina | null = null;
  let interrupt: ((error: WorkerError) => void) | null = null;
  // The queue is ours because piscina's cannot time a task from its start.
  let last: Promise<unknown> = Promise.resolve();
  let held = 0;
  let closed = false;

  const closedError = (): WorkerError => new WorkerError('closed', 'the workers have been closed');
  const died = (cause: unknown): WorkerError => new WorkerError('died', 'a worker thread died', { cause });

  function start(Pool: typeof Piscina): Piscina {
    const started = new Pool({
      filename: file,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: idleMs,
      // A thread parked in Atomics.wait runs no finalizers, and those are what free a canvas's pixels.
      atomics: 'disabled',
      recordTiming: false,
      resourceLimits: HEAP_LIMITS,
    });
    // A thread that fails as it starts leaves its task queued, and says so only here.
    started.on('error', (cause) => {
      if (pool === started) interrupt?.(died(cause));
    });
    return started;
  }

  async function execute(task: unknown, limitMs: number): Promise<unknown> {
    const { Piscina } = await import('piscina');
    if (closed) throw closedError();
    const current = (pool ??= start(Piscina));
    const timer = setTimeout(
      () => interrupt?.(new WorkerError('overran', `a job ran past its limit of ${limitMs} ms`)),
      limitMs,
    );
    try {
      return await new Promise((resolve, reject) => {
        interrupt = reject;
        current.run(task).then(resolve, (cause) => reject(died(cause)));
      });
    } catch (error) {
      pool = null;
      await current.destroy();
      throw error;
    } finally {
      clearTimeout(timer);
      interrupt = null;
    }
  }

  return {
    run(task, limitMs) {
      if (closed) return Promise.reject(closedError());
      if (held >= capacity) {
        return Promise.reject(new WorkerError('busy', `the queue is full, with ${capacity} jobs`));
      }
      held++;
      const result = last.then(() => execute(task, limitMs)).finally(() => held--);
      last = result.catch(() => undefined);
      return result;
    },
    async close() {
      closed = true;
      interrupt?.(closedError());
      await last;
      await pool?.destroy();
      pool = null;
    },
  };
}
