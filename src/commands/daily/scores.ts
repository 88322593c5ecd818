import type { Dependencies } from '../../discord/feature.js';
import type { Request } from '../../discord/request.js';
import { DEFAULT_RULES, DEFAULT_SIDE } from '../../engine/rules.js';
import { today } from '../../games/calendar.js';
import { readDaily } from '../../games/modes/daily/days.js';
import type { Refusal } from '../../games/refusals.js';
import { dailyIdOf, leaderboardName, parseLeaderboardName } from '../../games/scores/leaderboards.js';
import { findPlace, readStandings } from '../../games/scores/standings.js';
import { lengthOn, readStats } from '../../games/scores/stats.js';
import { DM_SCOPE } from '../../games/views.js';
import { lines, rankingLine } from '../../text/format.js';
import { leaderboardRows, type ScoreSource } from '../scores/source.js';
import { dailyButton, myGameButton } from './buttons.js';
import { dailyOutcome, dailyTitle } from './text.js';

async function nameOfDay(
  request: Request,
  { service }: Dependencies,
  daysAgo: number,
): Promise<string | Refusal> {
  const rules = request.string('rules') ?? DEFAULT_RULES;
  const side = request.integer('size') ?? DEFAULT_SIDE;
  if (rules !== DEFAULT_RULES || side !== DEFAULT_SIDE) return { refusal: 'no-such-daily' };
  const { number } = await today(service, service.store, request.member.scope);
  return leaderboardName({ dayNumber: number - daysAgo });
}

export const dailyScores: ScoreSource = {
  async stats({ t }, { service }, member) {
    if (member.scope === DM_SCOPE) return null;
    const { dailies, streak } = await readStats(service.store, member);
    const { number } = await today(service, service.store, member.scope);
    return t('stats-dailies', { ...dailies, days: lengthOn(streak, number), longest: streak.longest });
  },
  periods: {
    daily: (request, deps) => nameOfDay(request, deps, 0),
    yesterday: (request, deps) => nameOfDay(request, deps, 1),
  },
  async page({ member, t }, { service: { store } }, name, wanted) {
    const board = parseLeaderboardName(name);
    if (!board || !('dayNumber' in board)) return null;
    const own = await findPlace(store, member, board);
    const standings = await readStandings(
      store,
      member.scope,
      board,
      wanted === 'mine' ? (own?.page ?? 0) : wanted,
    );
    const { rows, total, page, pages } = standings;
    const daily = await readDaily(store, dailyIdOf(member.scope, board.dayNumber));
    return {
      content: lines(
        daily ? dailyTitle(t, daily) : t('top-daily'),
        ...rows.map((row) => rankingLine(t, row, dailyOutcome(t, row))),
        own
          ? t('top-own', { place: own.place, total, result: dailyOutcome(t, own) })
          : t(total === 0 ? 'top-empty' : 'top-absent'),
        pages > 1 && t('top-page', { page: page + 1, pages }),
      ),
      rows: leaderboardRows(
        t,
        name,
        standings,
        own?.page,
        own ? myGameButton(t, board.dayNumber) : dailyButton(t),
      ),
    };
  },
};
