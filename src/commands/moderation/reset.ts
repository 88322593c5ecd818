import type { Command } from '../../discord/feature.js';
import { resetMember } from '../../games/moderation/resets.js';
import { MODERATION, resetNotice } from '../../text/moderation.js';
import { flagOption } from '../options.js';
import { REASON_OPTION, TARGET_OPTION } from './options.js';

export const reset: Command = {
  name: '2048-mod reset',
  description: MODERATION.reset,
  options: [TARGET_OPTION, REASON_OPTION, flagOption('purge', MODERATION.purge)],
  access: 'moderators',
  answers: 'private',
  async run(request, { service }) {
    const targetId = request.string('user') ?? '';
    const purge = request.boolean('purge') ?? false;
    const count = await resetMember(service, request.member, {
      targetId,
      purge,
      reason: request.string('reason') ?? null,
    });
    await request.respond.reply(resetNotice(targetId, count, purge));
  },
};
