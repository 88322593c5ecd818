import { announce } from '../../discord/announce.js';
import type { Dependencies } from '../../discord/feature.js';
import type { Notice } from '../../games/front-end.js';
import { auditLine } from '../../text/moderation.js';

/** Writes a moderator's action to the bot's log, and to the server's log channel if it has one. */
export async function postAuditEntry(
  { job, scope, entry, channelId }: Notice<'audit'>,
  deps: Dependencies,
): Promise<void> {
  if (job.failures === 0) deps.log.info({ guildId: scope, ...entry }, 'a moderator acted');
  if (channelId !== null) await announce(deps, channelId, job.subjectId, { content: auditLine(entry) });
}
