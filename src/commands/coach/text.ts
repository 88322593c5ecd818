import type { Analysis } from '../../coach/analyse.js';
import type { Review, WorstMove } from '../../coach/review.js';
import { type Key, KEYS } from '../../engine/moves.js';
import type { GameView } from '../../games/views.js';
import type { Chart } from '../../render/pictures/chart.js';
import { ARROWS, direction, gameSummary } from '../../text/board.js';
import type { Translator } from '../../text/catalogue.js';
import { lines, listOf } from '../../text/format.js';

/** A smaller chance of losing is not worth a player's worry. */
const NOTABLE_RISK = 0.01;
const BAR_LENGTH = 10;

export function pictureLabels(t: Translator): Chart['labels'] {
  return { score: t('picture-score'), loss: t('picture-loss'), move: t('picture-move'), locale: t.locale };
}

export function arrowAndName(t: Translator, key: Key): string {
  return `${ARROWS[key]} ${direction(t, key)}`;
}

/** Shows 0% and 100% only when they are exact. */
export function percent(t: Translator, share: number): string {
  if (share > 0 && share < 0.01) return t('percent-tiny');
  return t('percent', { percent: share >= 1 - 1e-9 ? 100 : Math.min(99, Math.round(share * 100)) });
}

export function hintText(
  t: Translator,
  game: GameView,
  { moves, riskMoves }: Pick<Analysis, 'moves' | 'riskMoves'>,
): string {
  const ranked = moves.map(({ key, verdict, risk }, place) => {
    const id = place > 0 ? 'hint-other' : moves.length === 1 ? 'hint-only' : 'hint-best';
    const hint = t(id, { direction: arrowAndName(t, key), verdict });
    return risk < NOTABLE_RISK ? hint : t('hint-risky', { hint, risk: percent(t, risk), moves: riskMoves });
  });
  const blocked = KEYS.filter((key) => !moves.some((move) => move.key === key));
  return lines(
    ...ranked,
    ...blocked.map((key) => t('board-blocked', { direction: arrowAndName(t, key) })),
    t('hint-footer', { move: game.position.moves + 1 }),
  );
}

export function reviewProgress(t: Translator, done: number, moves: number): string {
  const bar = '▰'.repeat(Math.floor((BAR_LENGTH * done) / moves)).padEnd(BAR_LENGTH, '▱');
  return lines(t('review-progress', { done, moves }), bar);
}

/** Says which moves were reviewed, if not all of them. */
export function coverage(t: Translator, { position }: GameView, first: number): string | false {
  return first > 1 && t('review-partial', { first, last: position.moves });
}

export function reviewHeading(
  t: Translator,
  game: GameView,
  firstMove: number,
  { accuracy, counts }: Pick<Review, 'accuracy' | 'counts'>,
): string {
  const given = Object.entries(counts).filter(([, count]) => count > 0);
  const tally = given.map(([verdict, count]) => t(`verdict-${verdict}`, { count }));
  return lines(
    t('review-heading', {
      accuracy: percent(t, accuracy / 100),
      game: gameSummary(t, game),
      counts: listOf(t, tally),
    }),
    coverage(t, game, firstMove),
  );
}

export function chartAltText(t: Translator, game: GameView, worst: readonly WorstMove[]): string {
  const marks = worst.map(({ move, loss }) => t('chart-alt-move', { move, loss: percent(t, loss) }));
  return [t('chart-alt', { score: game.position.score }), ...marks].join(' ');
}
