import { announce } from '../../discord/announce.js';
import type { Dependencies } from '../../discord/feature.js';
import type { Notice } from '../../games/front-end.js';
import type { AuditEntry } from '../../games/moderation/audit.js';
import { reasonLine } from '../../text/board.js';
import { serverTranslator, type Translator } from '../../text/catalogue.js';
import { lines, listOf, mention } from '../../text/format.js';

/** Writes a moderator's action to the bot's log, and to the server's log channel if it has one. */
export async function postAuditEntry(
  { job, scope, entry, channelId }: Notice<'audit'>,
  deps: Dependencies,
): Promise<void> {
  if (job.failures === 0) deps.log.info({ guildId: scope, ...entry }, 'a moderator acted');
  if (channelId !== null)
    await announce(deps, channelId, job.subjectId, { content: auditLine(serverTranslator(scope), entry) });
}

function auditLine(t: Translator, { action, moderatorId, targetId, reason, detail }: AuditEntry): string {
  // A stored detail is the changed settings' names, or for a block "until <time>".
  const shown =
    action === 'settings'
      ? listOf(t, detail?.split(' ').map((setting) => t('setting-name', { setting })) ?? [])
      : (detail?.replace(/^until /, '') ?? null);
  return lines(
    t(`audit-${action}`, { moderator: mention(t, moderatorId), player: mention(t, targetId), detail: shown }),
    reasonLine(t, reason),
  );
}
