import type { DailyView } from '../../games/modes/daily/days.js';
import type { Leaderboard } from '../../games/scores/leaderboards.js';
import type { Placed, Standings } from '../../games/scores/standings.js';
import { DAY } from '../../games/time.js';
import { variant } from '../../text/board.js';
import type { Translator } from '../../text/catalogue.js';
import { lines, rankingLine } from '../../text/format.js';
import { dailyOutcome, dailyTitle } from '../daily/text.js';

export function leaderboardText(
  t: Translator,
  board: Leaderboard,
  daily: DailyView | undefined,
  { rows, total, page, pages }: Standings,
  own: Placed | null,
): string {
  const result = (row: Placed): string =>
    row.daily ? dailyOutcome(t, row) : t('top-result', { score: row.score, tile: String(row.tile) });
  return lines(
    title(t, board, daily),
    ...rows.map((row) => rankingLine(t, row, result(row))),
    own
      ? t('top-own', { place: own.place, total, result: result(own) })
      : t(total === 0 ? 'top-empty' : 'top-absent'),
    !own && !('dayNumber' in board) && t('top-what-ranks'),
    pages > 1 && t('top-page', { page: page + 1, pages }),
  );
}

function title(t: Translator, board: Leaderboard, daily: DailyView | undefined): string {
  if ('dayNumber' in board) return daily ? dailyTitle(t, daily) : t('top-daily');
  const args = { variant: variant(t, board.side ** 2, board.rules) };
  return board.monday === null
    ? t('top-all-time', args)
    : t('top-week', { ...args, date: new Date(board.monday * DAY) });
}
