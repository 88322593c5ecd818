import type { Request } from '../../discord/request.js';
import { DEFAULT_RULES, DEFAULT_SIDE, RULE_NAMES } from '../../engine/rules.js';
import { mondayOf, today } from '../../games/calendar.js';
import { leaderboardName, parseLeaderboardName } from '../../games/scores/leaderboards.js';
import { findPlace, type Placed, readStandings } from '../../games/scores/standings.js';
import { readStats } from '../../games/scores/stats.js';
import { DAY } from '../../games/time.js';
import { variant } from '../../text/board.js';
import { lines, rankingLine } from '../../text/format.js';
import { startButton } from '../board/buttons.js';
import { leaderboardRows, type ScoreSource } from './source.js';

function chosenName(request: Request, monday: number | null): string {
  const rules = request.choice('rules', RULE_NAMES) ?? DEFAULT_RULES;
  return leaderboardName({ rules, side: request.integer('size') ?? DEFAULT_SIDE, monday });
}

export const soloScores: ScoreSource = {
  async stats({ t }, { service }, member) {
    const { games, best } = await readStats(service.store, member);
    return t('stats-solo', { games, score: best.score, tile: best.tile === 0 ? null : String(best.tile) });
  },
  periods: {
    all: async (request) => chosenName(request, null),
    week: async (request, { service }) =>
      chosenName(request, mondayOf((await today(service, service.store, request.member.scope)).date)),
  },
  async page({ member, t }, { service: { store } }, name, wanted) {
    const board = parseLeaderboardName(name);
    if (!board || 'dayNumber' in board) return null;
    const own = await findPlace(store, member, board);
    const standings = await readStandings(
      store,
      member.scope,
      board,
      wanted === 'mine' ? (own?.page ?? 0) : wanted,
    );
    const { rows, total, page, pages } = standings;
    const result = ({ score, tile }: Placed): string => t('top-result', { score, tile: String(tile) });
    const args = { variant: variant(t, board.side ** 2, board.rules) };
    return {
      content: lines(
        board.monday === null
          ? t('top-all-time', args)
          : t('top-week', { ...args, date: new Date(board.monday * DAY) }),
        ...rows.map((row) => rankingLine(t, row, result(row))),
        own
          ? t('top-own', { place: own.place, total, result: result(own) })
          : t(total === 0 ? 'top-empty' : 'top-absent'),
        !own && t('top-what-ranks'),
        pages > 1 && t('top-page', { page: page + 1, pages }),
      ),
      rows: leaderboardRows(
        t,
        name,
        standings,
        own?.page,
        ...(own ? [] : [startButton(t('button-start'), board.side, board.rules, true)]),
      ),
    };
  },
};
