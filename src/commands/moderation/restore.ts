import type { Command } from '../../discord/feature.js';
import { restoreMember } from '../../games/moderation/restore.js';
import { mention } from '../../text/format.js';
import { TARGET_OPTION } from './options.js';

export const restore: Command = {
  name: '2048-mod restore',
  description: 'command-restore',
  options: [TARGET_OPTION],
  access: 'moderators',
  answers: 'private',
  async run(request, { service }) {
    const targetId = request.string('user') ?? '';
    const { games, scores } = await restoreMember(service, request.member, targetId);
    const withGames = scores > 0 ? 'restore-both' : 'restore-games';
    const id = games > 0 ? withGames : scores > 0 ? 'restore-scores' : 'restore-none';
    await request.respond.reply(request.t(id, { player: mention(request.t, targetId), games, scores }));
  },
};
