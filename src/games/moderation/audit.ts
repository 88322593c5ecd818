import { z } from 'zod';
import type { Transaction } from '../../store/store.js';
import { newId } from '../ids.js';
import { scheduleJob } from '../jobs.js';
import type { Member, World } from '../world.js';

export const AUDIT_JOB = 'audit';

export const auditEntrySchema = z.object({
  action: z.enum(['reset', 'purge', 'reset-all', 'restore', 'block', 'unblock', 'wipe-scores', 'settings']),
  moderatorId: z.string(),
  targetId: z.string().nullable(),
  /** In the moderator's own words. */
  reason: z.string().nullable(),
  /** Which settings changed, or how long a block lasts. */
  detail: z.string().nullable(),
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;

/** Commits a log entry together with its action, so that a crash cannot leave an action unlogged. */
export function audit(
  world: World,
  tx: Transaction,
  moderator: Member,
  entry: Pick<AuditEntry, 'action'> & Partial<Pick<AuditEntry, 'targetId' | 'reason' | 'detail'>>,
): Promise<void> {
  const data: AuditEntry = {
    targetId: null,
    reason: null,
    detail: null,
    ...entry,
    moderatorId: moderator.userId,
  };
  return scheduleJob(tx, AUDIT_JOB, newId(moderator.scope), world.clock.now(), data);
}
