import { soloGameButton } from '../../discord/refusal-message.js';
import { findRating, readRating, readRatings } from '../../games/modes/race/ratings.js';
import { readStats } from '../../games/scores/stats.js';
import { DM_SCOPE } from '../../games/views.js';
import { lines, rankingLine } from '../../text/format.js';
import { leaderboardRows, type ScoreSource } from '../scores/source.js';

const LEADERBOARD = 'rating';

export const raceScores: ScoreSource = {
  async stats({ t }, { service: { store } }, member) {
    if (member.scope === DM_SCOPE) return null;
    const { races } = await readRating(store, member);
    const rating = await findRating(store, member);
    return lines(
      t('stats-duels', { ...(await readStats(store, member)).duels }),
      t('stats-races', { ...races }),
      rating ? t('stats-rating', { points: rating.points, place: rating.place }) : t('stats-unrated'),
    );
  },
  periods: { rating: async () => LEADERBOARD },
  async list({ member, t }, { service }) {
    const { total } = await readRatings(service.store, member.scope, 0);
    return total === 0 ? [] : [{ name: LEADERBOARD, label: t('ratings-label') }];
  },
  async page({ member, t }, { service: { store } }, name, wanted) {
    if (name !== LEADERBOARD) return null;
    const own = await findRating(store, member);
    const shown = await readRatings(store, member.scope, wanted === 'mine' ? (own?.page ?? 0) : wanted);
    const { rows, total, page, pages } = shown;
    return {
      content: lines(
        t('ratings-title'),
        ...rows.map((row) => rankingLine(t, row, row.points.toLocaleString(t.locale))),
        own ? t('ratings-own', { place: own.place, total, points: own.points }) : t('ratings-absent'),
        pages > 1 && t('top-page', { page: page + 1, pages }),
      ),
      rows: leaderboardRows(t, name, shown, own?.page, ...(own ? [] : [soloGameButton(t)])),
    };
  },
};
