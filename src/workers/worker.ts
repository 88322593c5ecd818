import { getPriority, setPriority } from 'node:os';
import { WorkerError, type WorkerFailure } from './errors.js';
import { JOBS, type JobName, LANES } from './jobs.js';

export interface Task {
  readonly name: JobName;
  readonly input: unknown;
}

/** Failures travel as values: a thrown error would lose its class, and look like a dead thread. */
export type Outcome =
  | { readonly result: unknown }
  | { readonly failure: WorkerFailure; readonly message: string }
  | { readonly bug: unknown };

let hasYielded = false;

/** Only Linux gives each thread a priority; elsewhere this would slow the whole process. */
function yieldToMainThread(niceness: number): void {
  if (hasYielded || process.platform !== 'linux') return;
  hasYielded = true;
  try {
    setPriority(Math.min(19, getPriority() + niceness));
  } catch {
    // Some sandboxes forbid it, and the jobs run as well without.
  }
}

export default async function answer({ name, input }: Task): Promise<Outcome> {
  try {
    const job = JOBS[name];
    const handler: (input: never) => unknown = await job.load();
    yieldToMainThread(LANES[job.lane].niceness);
    return { result: await handler(input as never) };
  } catch (error) {
    return error instanceof WorkerError ? { failure: error.reason, message: error.message } : { bug: error };
  }
}
