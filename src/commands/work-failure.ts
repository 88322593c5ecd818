import { withPlayButton } from '../discord/refusal-message.js';
import type { Request } from '../discord/request.js';
import { reportFault } from '../discord/faults.js';
import type { Dependencies } from '../discord/feature.js';
import type { Message } from '../discord/message.js';
import { lines } from '../text/format.js';
import { WorkerError } from '../workers/errors.js';

/** Puts a failure of slow work into words, and tells the host. */
export function explainWorkFailure(request: Request, deps: Dependencies, error: unknown): Message {
  const { t, name: during } = request;
  if (!(error instanceof WorkerError)) return withPlayButton(t, t(reportFault(deps, error, during)));
  if (error.reason !== 'closed') deps.log.warn({ err: error, reason: error.reason, during }, error.message);
  return withPlayButton(t, lines(t(`work-${error.reason}`), t('nothing-lost')));
}
