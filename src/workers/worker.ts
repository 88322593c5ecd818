import { WorkerError, type WorkerFailure } from './errors.js';
import { collectingGarbage } from './garbage.js';
import { JOBS, type JobName } from './jobs.js';

/** Failures travel as values: a thrown error would lose its class, and look like a dead thread. */
export type JobOutcome =
  | { readonly result: unknown }
  | { readonly failure: WorkerFailure; readonly message: string }
  | { readonly bug: unknown };

export default async function answer(task: { name: JobName; input: never }): Promise<JobOutcome> {
  try {
    const handler: (input: never) => unknown = await JOBS[task.name].load();
    return { result: await collectingGarbage(() => handler(task.input)) };
  } catch (error) {
    return error instanceof WorkerError ? { failure: error.reason, message: error.message } : { bug: error };
  }
}
