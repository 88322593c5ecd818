import type { Command } from '../../discord/feature.js';
import { resetMember } from '../../games/moderation/resets.js';
import { lines, mention } from '../../text/format.js';
import { flagOption } from '../options.js';
import { REASON_OPTION, TARGET_OPTION } from './options.js';

export const reset: Command = {
  name: '2048-mod reset',
  description: 'command-reset',
  options: [TARGET_OPTION, REASON_OPTION, flagOption('purge', 'option-purge')],
  access: 'moderators',
  answers: 'private',
  async run(request, { service }) {
    const { t } = request;
    const targetId = request.string('user') ?? '';
    const purge = request.boolean('purge') ?? false;
    const { count, restorable } = await resetMember(service, request.member, {
      targetId,
      purge,
      reason: request.string('reason') ?? null,
    });
    await request.respond.reply(
      lines(
        t('reset-done', { player: mention(t, targetId), games: count }),
        purge && t('reset-purging'),
        restorable > 0 && t('reset-restorable', { restorable }),
      ),
    );
  },
};
