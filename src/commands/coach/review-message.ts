import { button, customId, MAX_CONTENT, type Message, row, type Upload } from '../../discord/message.js';
import { makeBoardFile } from '../../engine/board-file/make.js';
import { gridDigest } from '../../games/coaching.js';
import type { GameReview } from '../../games/review.js';
import type { Style } from '../../games/views.js';
import { chartAltText, COACH, reviewHeading, slipAdvice, slipHeading, tryLabel } from '../../text/coach.js';
import { aside, codeBlock, lines } from '../../text/format.js';
import { DRAWERS } from '../board/grid.js';

interface Findings extends GameReview {
  readonly firstMove: number;
  readonly style: Style;
  /** The game is still in progress, and this review has marked it. */
  readonly isHelp: boolean;
  readonly canAttach: boolean;
}

/** The positions are in the text if all of them fit, and otherwise in board files. */
export function reviewMessage({
  game,
  firstMove,
  summary,
  faults,
  style,
  isHelp,
  canAttach,
}: Findings): Message {
  const text = (withGrids: boolean): string =>
    lines(
      reviewHeading(game, firstMove, summary),
      ...faults.flatMap((fault, index) => [
        '',
        slipHeading(fault, index + 1),
        withGrids && codeBlock(DRAWERS[style](fault.grid)),
        slipAdvice(fault),
      ]),
      faults.length === 0 ? COACH.faultless : aside(COACH.tryIt),
      canAttach ? !withGrids && aside(COACH.positionsAttached) : aside(COACH.cannotAttach),
      isHelp && aside(COACH.nowAssisted),
    );
  const whole = text(true);
  const fits = whole.length <= MAX_CONTENT;

  const files: Upload[] = [];
  if (summary.chart)
    files.push({ name: 'review.png', data: summary.chart, altText: chartAltText(game, faults) });
  for (const { move, grid } of fits ? [] : faults) {
    files.push({ name: `move-${move}.txt`, data: makeBoardFile({ grid, rules: game.rules, title: null }) });
  }
  const retries = faults.map(({ move, grid }, index) =>
    button(tryLabel(index + 1), customId('try', game.id, move, gridDigest(grid)), { style: 'main' }),
  );
  return {
    content: fits ? whole : text(false),
    files: canAttach ? files : [],
    rows: [
      ...(retries.length > 0 ? [row(...retries)] : []),
      row(button(COACH.replay, customId('replay', game.id))),
    ],
  };
}
