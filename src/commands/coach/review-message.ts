import type { WorstMove } from '../../coach/review.js';
import { button, customId, MAX_CONTENT, type Message, type Upload, row } from '../../discord/message.js';
import { makeBoardFile } from '../../engine/board-file/make.js';
import type { Grid } from '../../engine/grid.js';
import { gridDigest, type Study } from '../../games/coaching.js';
import type { Style } from '../../store/records/player.js';
import { COACH, chartAltText, reviewHeading, slipAdvice, slipHeading, tryLabel } from '../../text/coach.js';
import { aside, codeBlock, lines } from '../../text/format.js';
import type { Summary } from '../../workers/coach.js';
import { DRAWERS } from '../board/grid.js';

export interface Slip extends WorstMove {
  /** The position that it was played from. */
  readonly grid: Grid;
}

interface Findings {
  readonly study: Study;
  readonly summary: Summary;
  readonly slips: readonly Slip[];
  readonly style: Style;
  /** The game is still in progress, and this review has marked it. */
  readonly isHelp: boolean;
  readonly canAttach: boolean;
}

/** The positions are in the text if all of them fit, and otherwise in board files. */
export function reviewMessage({ study, summary, slips, style, isHelp, canAttach }: Findings): Message {
  const { game, stretches } = study;
  const text = (withGrids: boolean): string =>
    lines(
      reviewHeading(game, stretches[0].from.moves + 1, summary),
      ...slips.flatMap((slip, index) => [
        '',
        slipHeading(slip, index + 1),
        withGrids && codeBlock(DRAWERS[style](slip.grid)),
        slipAdvice(slip),
      ]),
      slips.length === 0 ? COACH.faultless : aside(COACH.tryIt),
      canAttach ? !withGrids && aside(COACH.positionsAttached) : aside(COACH.cannotAttach),
      isHelp && aside(COACH.nowAssisted),
    );
  const whole = text(true);
  const fits = whole.length <= MAX_CONTENT;

  const files: Upload[] = [];
  if (summary.chart)
    files.push({ name: 'review.png', data: summary.chart, altText: chartAltText(game, slips) });
  for (const { move, grid } of fits ? [] : slips) {
    files.push({ name: `move-${move}.txt`, data: makeBoardFile({ grid, rules: game.rules, title: null }) });
  }
  const retries = slips.map(({ move, grid }, index) =>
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
