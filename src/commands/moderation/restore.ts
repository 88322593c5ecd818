import type { Command } from '../../discord/feature.js';
import { restoreMember } from '../../games/moderation/restore.js';
import { lines, mention } from '../../text/format.js';
import { TARGET_OPTION } from './options.js';

export const restore: Command = {
  name: '2048-mod restore',
  description: 'command-restore',
  options: [TARGET_OPTION],
  access: 'moderators',
  answers: 'private',
  async run(request, { service }) {
    const targetId = request.string('user') ?? '';
    const { t } = request;
    const { games, scores, noRoom, hasEarlier } = await restoreMember(service, request.member, targetId);
    const id =
      games + noRoom > 0 ? 'restore-games' : scores > 0 || hasEarlier ? 'restore-scores' : 'restore-none';
    await request.respond.reply(
      lines(
        t(id, { player: mention(t, targetId), games, scores }),
        noRoom > 0 ? t('restore-no-room', { count: noRoom }) : hasEarlier && t('restore-earlier'),
      ),
    );
  },
};
