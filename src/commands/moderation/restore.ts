import type { Command } from '../../discord/feature.js';
import { restoreMember } from '../../games/moderation/restore.js';
import { MODERATION, restoreNotice } from '../../text/moderation.js';
import { TARGET_OPTION } from './options.js';

export const restore: Command = {
  name: '2048-mod restore',
  description: MODERATION.restore,
  options: [TARGET_OPTION],
  access: 'moderators',
  answers: 'private',
  async run(request, { service }) {
    const targetId = request.string('user') ?? '';
    await request.respond.reply(
      restoreNotice(targetId, await restoreMember(service, request.member, targetId)),
    );
  },
};
