import type { Job } from '../store/records/job.js';
import type { Transaction } from '../store/store.js';
import type { PersonalData } from './privacy/personal-data.js';
import type { GameService } from './service.js';

/**
 * What happened to a subject, which is a game, a shared board or a duel. One that is `withdrawn` must not be
 * shown any more. One that is `deleted` has merely grown old, so what shows it can stay as it is.
 */
export type Change = 'changed' | 'withdrawn' | 'deleted';

/** News that nobody asked for, by its type. Each part of the service adds its own to this interface. */
export interface Notices {}

export type Notice<Type extends keyof Notices = keyof Notices> = {
  [Each in Type]: { readonly type: Each; readonly job: Job } & Notices[Each];
}[Type];

/** Something that shows the games to people, such as Discord. */
export interface FrontEnd {
  /** Runs inside the change's transaction, so whatever it writes commits with the change. */
  onChange(tx: Transaction, subjectId: string, change: Change): Promise<void>;
  /** If this throws, the notice's job runs again later. */
  onNotice(notice: Notice): Promise<void>;
  /** Its own kinds of record that name a person. */
  readonly personalData: readonly PersonalData[];
}

/** Call in any transaction that changes how a subject looks. */
export async function announceChange(
  { frontEnds }: GameService,
  tx: Transaction,
  subjectId: string,
  change: Change = 'changed',
): Promise<void> {
  for (const frontEnd of frontEnds) await frontEnd.onChange(tx, subjectId, change);
}

export async function publishNotice({ frontEnds }: GameService, notice: Notice): Promise<void> {
  for (const frontEnd of frontEnds) await frontEnd.onNotice(notice);
}
