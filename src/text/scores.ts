import type { DailyView } from '../games/modes/daily/days.js';
import type { Leaderboard } from '../games/scores/leaderboards.js';
import type { Placed, Standings } from '../games/scores/standings.js';
import type { Stats } from '../games/views.js';
import { variant } from './board.js';
import { dailyOutcome, dailyTitle, dateName, placeName } from './daily.js';
import { aside, counted, lines, mention, number } from './format.js';

export const SCORES = {
  top: 'This server’s leaderboards',
  period: 'This week, or a daily (all time if left out)',
  rules: 'The rule set (twos if left out)',
  size: 'Cells across (4 if left out)',
  myPlace: 'My place',
  stats: 'Games, best score, streaks and duels in this server',
  user: 'Whose (your own if left out)',
} as const;

export const PERIODS = {
  all: 'all time',
  week: 'this week',
  daily: 'today’s daily',
  yesterday: 'yesterday’s daily',
} as const;

const WHAT_RANKS = 'A solo game ranks when it ends, unless it used a custom board, an undo or a hint.';

function title(board: Leaderboard, daily: DailyView | undefined): string {
  if ('dayNumber' in board) return daily ? `${dailyTitle(daily)} · par ${daily.par}` : '**Daily**';
  const period = board.monday === null ? PERIODS.all : `week of ${dateName(board.monday)}`;
  return `**Top scores** · ${variant(board.side ** 2, board.rules)} · ${period}`;
}

function outcome(row: Placed): string {
  return row.daily ? dailyOutcome(row) : `${number(row.score)} · tile ${row.tile}`;
}

export function leaderboard(
  board: Leaderboard,
  daily: DailyView | undefined,
  { rows, total, page, pages }: Standings,
  own: Placed | null,
): string {
  const absent = total === 0 ? 'Nobody has a score here.' : 'You have no score here.';
  return lines(
    title(board, daily),
    ...rows.map((row) => `${placeName(row.place)} ${mention(row.userId)} · ${outcome(row)}`),
    own ? `You: **${number(own.place)}** of ${number(total)} · ${outcome(own)}` : absent,
    !own && !('dayNumber' in board) && aside(WHAT_RANKS),
    pages > 1 && aside(`Page ${number(page + 1)} of ${number(pages)}`),
  );
}

/** `streak` is the one that stands today, and null in direct messages, which have no dailies or duels. */
export function statsCard(stats: Stats, streak: number | null): string {
  const { userId, games, best, dailies, duels } = stats;
  return lines(
    `**Stats** · ${mention(userId)}`,
    `Games finished: ${number(games)}`,
    `Best score: ${best.score === 0 ? 'none yet' : number(best.score)}`,
    `Best tile: ${best.tile === 0 ? 'none yet' : best.tile}`,
    ...(streak === null
      ? []
      : [
          `Dailies: ${number(dailies.solved)} solved of ${number(dailies.played)}`,
          `Streak: ${counted(streak, 'day')} (longest ${number(stats.streak.longest)})`,
          `Duels: ${number(duels.won)} won, ${number(duels.lost)} lost, ${number(duels.drawn)} drawn`,
        ]),
    aside('Bests are from solo games with no custom board, undo or hint.'),
  );
}
