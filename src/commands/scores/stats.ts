import type { Command } from '../../discord/feature.js';
import { today } from '../../games/calendar.js';
import { lengthOn, readStats } from '../../games/scores/stats.js';
import { DM_SCOPE } from '../../games/views.js';
import { lines, mention } from '../../text/format.js';
import { userOption } from '../options.js';

export const stats: Command = {
  name: '2048 stats',
  description: 'command-stats',
  options: [userOption('user', 'option-stats-user')],
  answers: 'private',
  async run(request, { service }) {
    const { t } = request;
    const { scope } = request.member;
    const userId = request.string('user') ?? request.member.userId;
    // What someone plays in their direct messages is nobody else's business.
    if (scope === DM_SCOPE && userId !== request.member.userId) return { refusal: 'servers-only' };
    const totals = await readStats(service.store, { scope, userId });
    const day = scope === DM_SCOPE ? null : await today(service, service.store, scope);
    const { games, best, dailies, duels, streak } = totals;
    await request.respond.reply(
      lines(
        t('stats-solo', {
          player: mention(t, userId),
          games,
          score: best.score,
          tile: best.tile === 0 ? null : String(best.tile),
        }),
        day &&
          t('stats-contests', {
            ...dailies,
            ...duels,
            days: lengthOn(streak, day.number),
            longest: streak.longest,
          }),
        t('stats-footer'),
      ),
    );
  },
};
