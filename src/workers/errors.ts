/**
 * Why a job gave no result: its queue was full, its thread died, it ran past its limit, the pool was
 * closed, or something that it needs is not installed.
 */
export type WorkerFailure = 'busy' | 'died' | 'overran' | 'closed' | 'no-canvas' | 'no-weights';

/** A failure that players are told about. Any other error from a job is a bug in that job. */
export class WorkerError extends Error {
  override readonly name = 'WorkerError';

  constructor(
    readonly reason: WorkerFailure,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
