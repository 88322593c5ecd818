import { KEYS } from '../../engine/moves.js';
import { confirmMessage, dropMessage } from '../displays/changes.js';
import type { Display, PostedMessage } from '../displays/records.js';
import { ARROWS } from '../../text/board.js';
import { callsForRetry, messageIdOf, type Outcome } from '../api.js';
import { amend, draw, faultOf, type Stage, unexpired } from './stage.js';
import type { Frame } from './view.js';

/** The next thing that a display needs besides its frame. It gives Discord's outcome if that calls for a retry. */
export type Chore = (isCancelled: () => boolean) => Promise<Outcome | null>;

export function nextChore(
  stage: Stage,
  subjectId: string,
  display: Display,
  frame: Frame | null,
  posting: boolean,
): Chore | null {
  const {
    current,
    pending,
    retired: [retired],
  } = display;
  if (pending && !posting) return () => recoverPending(stage, subjectId, display.view, pending);
  // One without an id may still be on its way out.
  if (retired && !(posting && retired.messageId === null))
    return () => deleteRetired(stage, subjectId, retired);
  if (frame?.arrows && current?.canReact && !current.hasArrows && !current.fault) {
    return (isCancelled) => addArrows(stage, subjectId, current, isCancelled);
  }
  return null;
}

function isForbidden(outcome: Outcome | null): boolean {
  return outcome?.kind === 'refused' && faultOf(outcome) === 'forbidden';
}

/** A message whose id was never saved is found again by editing it through its interaction's token. */
async function recoverPending(
  stage: Stage,
  subjectId: string,
  view: string,
  pending: PostedMessage,
): Promise<Outcome | null> {
  const { service, api } = stage;
  const token = unexpired(stage, pending.token);
  const frame = token && (await draw(stage, service.store, subjectId, view, pending));
  const edited = token && frame && (await api.editByToken(token, frame));
  // In an archived thread it can still be read.
  const outcome = token && isForbidden(edited) ? await api.readByToken(token) : edited;
  if (callsForRetry(outcome)) return outcome;
  const messageId = outcome && messageIdOf(outcome);
  await service.store.transact((tx) =>
    messageId === null
      ? dropMessage(tx, subjectId, pending.serial)
      : confirmMessage(stage.onStale, tx, subjectId, { ...pending, messageId }),
  );
  return null;
}

async function deleteRetired(
  stage: Stage,
  subjectId: string,
  retired: PostedMessage,
): Promise<Outcome | null> {
  const outcome = await deleteMessage(stage, retired);
  if (callsForRetry(outcome)) return outcome;
  await stage.service.store.transact((tx) => dropMessage(tx, subjectId, retired.serial));
  return null;
}

async function deleteMessage(stage: Stage, placement: PostedMessage): Promise<Outcome | null> {
  const { channelId, messageId, fault } = placement;
  const token = unexpired(stage, placement.token);
  if (fault === 'gone') return null;
  if (placement.private || messageId === null || (token && fault))
    return token && stage.api.deleteByToken(token);
  // Worth one try where an edit was forbidden: an archived thread allows deleting.
  const outcome = await stage.api.delete(channelId, messageId);
  return token && isForbidden(outcome) ? stage.api.deleteByToken(token) : outcome;
}

async function addArrows(
  stage: Stage,
  subjectId: string,
  placement: PostedMessage,
  isCancelled: () => boolean,
): Promise<Outcome | null> {
  for (const key of KEYS) {
    if (isCancelled()) return null;
    const outcome = await stage.api.react(placement.channelId, placement.messageId ?? '', ARROWS[key]);
    if (callsForRetry(outcome)) return outcome;
    if (outcome.kind === 'refused') {
      await amend(stage, subjectId, placement, { canReact: false });
      return null;
    }
  }
  await amend(stage, subjectId, placement, { hasArrows: true });
  return null;
}
