import { KEYS } from '../../engine/moves.js';
import { ARROWS } from '../../text/board.js';
import { callsForRetry, messageIdOf, type Outcome, type Retry } from '../api.js';
import { confirmMessage, dropMessage } from '../displays/changes.js';
import type { Display, PostedMessage } from '../displays/records.js';
import { amend, type Context, faultOf, unexpired } from './context.js';
import type { Frame } from './view.js';

/** Something that a display needs besides its frame. It gives Discord's outcome if that calls for a retry. */
export type Upkeep = (context: Context, subjectId: string) => Promise<Retry | null>;

/** While a message is being posted, one that has no id may still be on its way, so it is left alone. */
export function nextUpkeep(display: Display, frame: Frame | null, isPosting: boolean): Upkeep | null {
  const { current, pending } = display;
  const [retired] = display.retired;
  if (pending && !isPosting) return findPending(pending);
  if (retired && !(isPosting && retired.messageId === null)) return deleteRetired(retired);
  if (frame?.arrows && current?.canReact && !current.hasArrows && !current.fault) return addArrows(current);
  return null;
}

/** A message whose id was never saved is found again through its interaction's token. */
function findPending(pending: PostedMessage): Upkeep {
  return async (context, subjectId) => {
    const token = unexpired(context, pending.token);
    const outcome = token && (await context.api.readByToken(token));
    if (callsForRetry(outcome)) return outcome;
    const messageId = outcome && messageIdOf(outcome);
    await context.service.store.transact((tx) =>
      messageId === null
        ? dropMessage(tx, subjectId, pending.serial)
        : confirmMessage(context.onStale, tx, subjectId, { ...pending, messageId }),
    );
    return null;
  };
}

function deleteRetired(retired: PostedMessage): Upkeep {
  return async (context, subjectId) => {
    const outcome = await deleteMessage(context, retired);
    if (callsForRetry(outcome)) return outcome;
    await context.service.store.transact((tx) => dropMessage(tx, subjectId, retired.serial));
    return null;
  };
}

async function deleteMessage(context: Context, message: PostedMessage): Promise<Outcome | null> {
  const { api } = context;
  const { channelId, messageId, fault } = message;
  const token = unexpired(context, message.token);
  if (fault === 'gone') return null;
  if (message.private || messageId === null || (token && fault)) return token && api.deleteByToken(token);
  // This is tried even where an edit was forbidden, since an archived thread allows deleting.
  const outcome = await api.delete(channelId, messageId);
  return token && faultOf(outcome) === 'forbidden' ? api.deleteByToken(token) : outcome;
}

function addArrows(message: PostedMessage): Upkeep {
  return async (context, subjectId) => {
    for (const key of KEYS) {
      if (context.stopped.aborted) return null;
      const outcome = await context.api.react(message.channelId, message.messageId ?? '', ARROWS[key]);
      if (callsForRetry(outcome)) return outcome;
      if (outcome.kind === 'refused')
        return amend(context, subjectId, message, { canReact: false }).then(() => null);
    }
    await amend(context, subjectId, message, { hasArrows: true });
    return null;
  };
}
