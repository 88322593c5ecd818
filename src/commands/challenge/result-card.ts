import { MAX_CONTENT } from '../../discord/message.js';
import type { Frame } from '../../discord/presenter/view.js';
import { bestTile, type Grid, sideOf } from '../../engine/grid.js';
import { START_MARK } from '../../engine/board-file/message.js';
import type { SharedResult, ShareView } from '../../games/modes/challenge/shares.js';
import { spoken } from '../../text/board.js';
import type { Translator } from '../../text/catalogue.js';
import { boardSize, codeBlock, lines, mention, verbatim } from '../../text/format.js';
import { drawGrid } from '../board/grid.js';

/**
 * A finished game's post: its score, its final board, the challenge's `status`, and last its start, which is what
 * a copy of the post gives. If both boards do not fit, the final one is a picture, so a copy never gives that.
 */
export function resultCard(
  t: Translator,
  { ownerId, grid: start, rules, title }: ShareView,
  { grid, score, moves, assisted, custom }: SharedResult,
  status: string,
  canAttach: boolean,
): Frame {
  const args = { player: mention(t, ownerId), score, size: boardSize(grid.length) };
  const above = title === null ? t('result-heading', args) : t('result-heading-titled', { ...args, title: verbatim(title) });
  const below = lines(
    t('result-details', { tile: String(bestTile(grid)), moves, rules }),
    assisted && t('result-used-help'),
    custom && t('result-custom-start'),
    status,
  );
  const startLine = `${t('result-start')} ${START_MARK} ${oneLine(start)}`;
  const whole = lines(above, codeBlock(drawGrid(t, grid, 'plain')), below, startLine);
  if (whole.length <= MAX_CONTENT) return { content: whole };
  const withStart = lines(above, below, startLine);
  return {
    content: withStart.length <= MAX_CONTENT ? withStart : lines(above, below),
    ...(canAttach && { picture: { grid, spawned: null, altText: spoken(t, grid) } }),
  };
}

function oneLine(grid: Grid): string {
  const side = sideOf(grid);
  return Array.from({ length: side }, (_, row) => grid.slice(row * side, (row + 1) * side).join(' ')).join(' / ');
}
