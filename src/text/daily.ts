import type { DailyView } from '../games/modes/daily/days.js';
import type { Standings } from '../games/scores/standings.js';
import { DAY } from '../games/time.js';
import type { GameView, Score } from '../games/views.js';
import { status } from './board.js';
import { aside, counted, lines, MEDALS, mention, number, relativeTime } from './format.js';

export const DAILY_TEXT = {
  command: 'Play today’s puzzle: one attempt, the same for everyone here',
  play: 'Play the daily',
  results: 'Results',
  myGame: 'My game',
  tag: 'daily',
} as const;

const DATES = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });

export function dateName(date: number): string {
  return DATES.format(date * DAY);
}

export function placeName(place: number): string {
  return MEDALS[place - 1] ?? `**${number(place)}.**`;
}

export function dailyTitle({ day }: DailyView): string {
  return `**Daily, ${dateName(day.date)}**`;
}

/** How an attempt went, with nothing of the board. */
export function dailyOutcome({ daily, moves, score }: Score): string {
  const streak = daily && daily.streak > 1 ? ` · 🔥${daily.streak}` : '';
  return `${daily?.solved ? counted(moves, 'move') : `unsolved, score ${number(score)}`}${streak}`;
}

function againstPar(moves: number, par: number): string {
  if (moves === par) return 'level with par';
  return `${Math.abs(moves - par)} ${moves < par ? 'under' : 'over'} par`;
}

/** What stands under a daily's grid. `daily` is missing once that day is no longer kept. */
export function dailyStatus(game: GameView, daily: DailyView | undefined): string {
  if (!daily) return status(game);
  const { target, par, day } = daily;
  const { moves } = game.position;
  if (game.status === 'playing') {
    const goal = `Make **${target}** in the fewest moves. Par ${par}.`;
    if (game.last.type !== 'started') return lines(status(game), aside(goal));
    return lines(
      goal,
      aside(
        `Par is the coach’s result. You get one attempt, with no undo or hint. Closes ${relativeTime(day.endsAt)}.`,
      ),
    );
  }
  return lines(
    status(game),
    game.status === 'won' && `🎉 ${counted(moves, 'move')}, ${againstPar(moves, par)}.`,
    game.status !== 'reset' &&
      aside(`Review and Share open with the next daily (${relativeTime(day.endsAt)}).`),
  );
}

export function dailyResult(daily: DailyView, score: Score): string {
  const { userId, moves, daily: outcome } = score;
  return lines(
    dailyTitle(daily),
    outcome?.solved
      ? `✅ ${mention(userId)} solved it in ${counted(moves, 'move')}, ${againstPar(moves, daily.par)}.`
      : `${mention(userId)} ran out of moves, with a score of ${number(score.score)}.`,
    outcome && outcome.streak > 1 && `🔥 ${outcome.streak} days in a row`,
  );
}

export function dailySummary(daily: DailyView, { rows, total }: Standings): string {
  return lines(
    `${dailyTitle(daily)} · par ${daily.par}`,
    ...rows.map((row) => `${placeName(row.place)} ${mention(row.userId)} · ${dailyOutcome(row)}`),
    total > rows.length && `and ${number(total - rows.length)} more`,
    `Server streak: ${counted(daily.streak, 'day')}. A new daily is ready.`,
  );
}
