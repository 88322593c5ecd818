import type { Command } from '../../discord/feature.js';
import { withPlayButton } from '../../discord/refusal-message.js';
import { readName } from '../../games/scores/names.js';
import { DM_SCOPE } from '../../games/views.js';
import { lines, playerName } from '../../text/format.js';
import { userOption } from '../options.js';
import type { ScoreSource } from './source.js';

export function statsCommand(sources: readonly ScoreSource[]): Command {
  return {
    name: '2048 stats',
    description: 'command-stats',
    options: [userOption('user', 'option-stats-user')],
    answers: 'private',
    async run(request, deps) {
      const { t } = request;
      const { scope } = request.member;
      const userId = request.string('user') ?? request.member.userId;
      // What someone plays in their direct messages is nobody else's business.
      if (scope === DM_SCOPE && userId !== request.member.userId) return { refusal: 'servers-only' };
      const player = playerName(t, userId, await readName(deps.service.store, scope, userId));
      const parts = await Promise.all(
        sources.map(async ({ stats }) => stats?.(request, deps, { scope, userId })),
      );
      await request.respond.reply(
        withPlayButton(t, lines(t('stats-title', { player }), ...parts, t('stats-footer'))),
      );
    },
  };
}
