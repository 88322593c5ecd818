import { announce } from '../../discord/announce.js';
import type { Services } from '../../discord/feature.js';
import { auditEntrySchema } from '../../games/moderation/audit.js';
import { readServerSettings } from '../../games/servers.js';
import { scopeOf } from '../../store/records/common.js';
import type { Job } from '../../store/records/job.js';
import { auditLine } from '../../text/moderation.js';

/** Writes a moderator's action to the bot's log, and to the server's log channel if it has one. */
export async function publishAuditEntry(job: Job, services: Services): Promise<void> {
  const guildId = scopeOf(job.subjectId);
  const entry = auditEntrySchema.parse(job.data);
  if (job.failures === 0) services.log.info({ guildId, ...entry }, 'a moderator acted');
  const { logChannelId } = await readServerSettings(services.world.store, guildId);
  if (logChannelId !== null)
    await announce(services, logChannelId, job.subjectId, { content: auditLine(entry) });
}
