import { gameOver } from '../engine/moves.js';
import { DEFAULT_RULES } from '../engine/rules.js';
import type { PostScores } from '../games/modes/challenge/results.js';
import type { ShareView } from '../games/modes/challenge/shares.js';
import type { GameView } from '../games/views.js';
import { status } from './board.js';
import { aside, counted, lines, MEDALS, mention, number, relativeTime } from './format.js';

export const CHALLENGE = {
  first: 'first attempt',
  practice: 'practice',
  finish: 'Finish here',
  again: 'Practice run',
  solo: 'Play as my own game',
  review: 'Review my attempt',
  chooseToFinish: 'Choose an attempt to finish',
} as const;

/** What follows a shared post's grid. No line starts with a digit, which a copy of the post would read as a row. */
export function shareStatus(share: ShareView, { total, best }: PostScores): string {
  const { grid, rules, stage, createdAt, closesAt } = share;
  const invitation = gameOver(grid) ? 'A finished board, with no moves left.' : 'How far can you take it?';
  const rows = best.map(({ userId, score, moves }) => {
    const medal = MEDALS[best.findIndex((other) => other.score === score)] ?? '▫️';
    return `${medal} ${mention(userId)} **${number(score)}** in ${counted(moves, 'move')}`;
  });
  const terms =
    stage === 'open'
      ? `Everyone gets the same new tiles, and your first attempt counts. Closes ${relativeTime(closesAt)}.`
      : 'This challenge has closed. The board can still be played.';
  return lines(
    rules === DEFAULT_RULES ? invitation : `${invitation} It uses the ${rules} rules.`,
    total > 0 && `**Best first attempts**${total > best.length ? ` (of ${number(total)})` : ''}`,
    ...rows,
    closesAt > createdAt && aside(terms),
  );
}

export function attemptStatus(game: GameView, ranked: boolean): string {
  const { deadline, position } = game;
  if (game.status !== 'playing') {
    const counts = ranked && game.status !== 'reset' && position.moves > 0;
    return lines(status(game), counts && aside('This score is your entry on the post.'));
  }
  const terms = ranked
    ? `Your score goes on the post when you finish.${deadline === null ? '' : ` Closes ${relativeTime(deadline)}.`}`
    : 'Practice has the same new tiles as your first attempt, and does not count.';
  return lines(status(game), position.moves === 0 && aside(terms));
}

export function finishQuestion({ position }: GameView, ranked: boolean): string {
  const question = `Finish with a score of ${number(position.score)}?`;
  return ranked ? `${question} Only this first attempt counts.` : question;
}
