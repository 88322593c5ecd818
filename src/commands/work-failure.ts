import { reportFault } from '../discord/faults.js';
import type { Dependencies } from '../discord/feature.js';
import { lines } from '../text/format.js';
import { NOTHING_LOST, WORK_FAILURES } from '../text/workers.js';
import { WorkerError } from '../workers/errors.js';

/** Puts a failure of slow work into words, and tells the host. */
export function explainWorkFailure(deps: Dependencies, error: unknown, during: string): string {
  if (!(error instanceof WorkerError)) return reportFault(deps, error, during);
  if (error.reason !== 'closed') deps.log.warn({ err: error, reason: error.reason, during }, error.message);
  return lines(WORK_FAILURES[error.reason], NOTHING_LOST);
}
