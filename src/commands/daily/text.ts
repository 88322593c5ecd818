import type { DailyView } from '../../games/modes/daily/days.js';
import type { Standings } from '../../games/scores/standings.js';
import { DAY } from '../../games/time.js';
import type { GameView, Score } from '../../games/views.js';
import { status } from '../../text/board.js';
import type { Arguments, Translator } from '../../text/catalogue.js';
import { lines, mention, rankingLine, relativeTime } from '../../text/format.js';

export function dailyTitle(t: Translator, { day, par }: DailyView): string {
  return t('daily-title-par', { date: new Date(day.date * DAY), par });
}

/** How an attempt went, with nothing of the board. */
export function dailyOutcome(t: Translator, { daily, moves, score }: Score): string {
  const outcome = daily?.solved ? t('moves', { moves }) : t('daily-unsolved', { score });
  return daily && daily.streak > 1 ? `${outcome} · 🔥${daily.streak}` : outcome;
}

function againstPar(moves: number, par: number): Arguments {
  return {
    moves,
    margin: Math.abs(moves - par),
    side: moves === par ? 'level' : moves < par ? 'under' : 'over',
  };
}

/** What follows a daily's grid. */
export function dailyStatus(t: Translator, game: GameView, { target, par, day }: DailyView): string {
  const when = relativeTime(day.endsAt);
  if (game.status === 'playing') {
    const goal = { tile: String(target), par };
    return game.last.type === 'started'
      ? lines(t('daily-goal', goal), t('daily-terms', { when }))
      : lines(status(t, game), t('daily-goal-reminder', goal));
  }
  return lines(
    status(t, game),
    game.status === 'won' && t('daily-won', againstPar(game.position.moves, par)),
    game.status !== 'reset' && t('daily-locked', { when }),
  );
}

export function dailyResult(
  t: Translator,
  { day, par }: DailyView,
  { userId, moves, score, daily }: Score,
): string {
  const player = mention(t, userId);
  return lines(
    t('daily-title', { date: new Date(day.date * DAY) }),
    daily?.solved
      ? t('daily-solved', { player, ...againstPar(moves, par) })
      : t('daily-failed', { player, score }),
    daily && daily.streak > 1 && t('daily-streak', { days: daily.streak }),
  );
}

export function dailySummary(t: Translator, daily: DailyView, { rows, total }: Standings): string {
  return lines(
    dailyTitle(t, daily),
    ...rows.map((row) => rankingLine(t, row, dailyOutcome(t, row))),
    total > rows.length && t('daily-more', { count: total - rows.length }),
    t('daily-server-streak', { days: daily.streak }),
  );
}
