import type { Request } from '../discord/request.js';
import { reportFault } from '../discord/faults.js';
import type { Dependencies } from '../discord/feature.js';
import { lines } from '../text/format.js';
import { WorkerError } from '../workers/errors.js';

/** Puts a failure of slow work into words, and tells the host. */
export function explainWorkFailure(request: Request, deps: Dependencies, error: unknown): string {
  const { t, name: during } = request;
  if (!(error instanceof WorkerError)) return t(reportFault(deps, error, during));
  if (error.reason !== 'closed') deps.log.warn({ err: error, reason: error.reason, during }, error.message);
  return lines(t(`work-${error.reason}`), t('nothing-lost'));
}
