import { button, customId, MAX_CONTENT, type Message, row, type Upload } from '../../discord/message.js';
import { makeBoardFile } from '../../engine/board-file/make.js';
import { gridDigest } from '../../games/coaching.js';
import type { GameReview } from '../../games/review.js';
import type { Style } from '../../games/views.js';
import type { Translator } from '../../text/catalogue.js';
import { codeBlock, lines } from '../../text/format.js';
import { drawGrid } from '../board/grid.js';
import { arrowAndName, chartAltText, percent, reviewHeading } from './text.js';

interface Findings extends GameReview {
  readonly firstMove: number;
  readonly style: Style;
  /** The game is still in progress, and this review has marked it. */
  readonly isHelp: boolean;
  readonly canAttach: boolean;
}

/** The positions are in the text if all of them fit, and otherwise in board files. */
export function reviewMessage(
  t: Translator,
  { game, firstMove, summary, faults, style, isHelp, canAttach }: Findings,
): Message {
  const text = (withGrids: boolean): string =>
    lines(
      reviewHeading(t, game, firstMove, summary),
      ...faults.flatMap(({ move, verdict, loss, grid, played, best }, index) => [
        '',
        t('review-move', { place: index + 1, move, verdict, loss: percent(t, loss) }),
        withGrids && codeBlock(drawGrid(t, grid, style)),
        t('review-advice', { played: arrowAndName(t, played), best: arrowAndName(t, best) }),
      ]),
      faults.length === 0 ? t('review-faultless') : t('review-legend'),
      canAttach ? !withGrids && t('review-attached') : t('review-cannot-attach'),
      isHelp && t('review-assisted'),
    );
  const whole = text(true);
  const fits = whole.length <= MAX_CONTENT;

  const files: Upload[] = [];
  if (summary.chart)
    files.push({ name: 'review.png', data: summary.chart, altText: chartAltText(t, game, faults) });
  for (const { move, grid } of fits ? [] : faults) {
    files.push({ name: `move-${move}.txt`, data: makeBoardFile({ grid, rules: game.rules, title: null }) });
  }
  const retries = faults.map(({ move, grid }, index) =>
    button(t('button-try', { place: index + 1 }), customId('try', game.id, move, gridDigest(grid)), {
      style: 'main',
    }),
  );
  return {
    content: fits ? whole : text(false),
    files: canAttach ? files : [],
    rows: [
      ...(retries.length > 0 ? [row(...retries)] : []),
      row(button(t('button-replay'), customId('replay', game.id))),
    ],
  };
}
