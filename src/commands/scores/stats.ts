import type { Command } from '../../discord/feature.js';
import { today } from '../../games/calendar.js';
import { lengthOn, readStats } from '../../games/scores/stats.js';
import { DM_SCOPE } from '../../games/views.js';
import { SCORES, statsCard } from '../../text/scores.js';
import { userOption } from '../options.js';

export const stats: Command = {
  name: '2048 stats',
  description: SCORES.stats,
  options: [userOption('user', SCORES.user)],
  answers: 'private',
  async run(request, { service }) {
    const { scope } = request.member;
    const userId = request.string('user') ?? request.member.userId;
    // What someone plays in their direct messages is nobody else's business.
    if (scope === DM_SCOPE && userId !== request.member.userId) return { refusal: 'servers-only' };
    const totals = await readStats(service.store, { scope, userId });
    const day = scope === DM_SCOPE ? null : await today(service, service.store, scope);
    await request.respond.reply(statsCard(totals, day && lengthOn(totals.streak, day.number)));
  },
};
