import { z } from 'zod';
import { scopeOf } from '../../store/records/common.js';
import type { Job } from '../../store/records/job.js';
import type { Transaction } from '../../store/store.js';
import { publishNotice } from '../front-end.js';
import { newId } from '../ids.js';
import { scheduleJob } from '../jobs.js';
import { readServerSettings } from '../servers.js';
import type { GameService, Member } from '../service.js';

declare module '../front-end.js' {
  interface Notices {
    audit: { scope: string; entry: AuditEntry; channelId: string | null };
  }
}

export const AUDIT_JOB = 'audit';

const auditEntrySchema = z.object({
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
  service: GameService,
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
  return scheduleJob(tx, AUDIT_JOB, newId(moderator.scope), service.clock.now(), data);
}

export async function publishAuditEntry(service: GameService, job: Job): Promise<void> {
  const scope = scopeOf(job.subjectId);
  const { logChannelId: channelId } = await readServerSettings(service.store, scope);
  await publishNotice(service, {
    type: 'audit',
    job,
    scope,
    channelId,
    entry: auditEntrySchema.parse(job.data),
  });
}
