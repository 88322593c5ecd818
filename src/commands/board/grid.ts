import { MAX_CONTENT } from '../../discord/message.js';
import type { Frame } from '../../discord/presenter/view.js';
import { type Grid, printGrid } from '../../engine/grid.js';
import type { RuleName } from '../../engine/rules.js';
import { printBoxedGrid } from '../../render/box.js';
import { plainBoard } from '../../render/plain.js';
import type { Preferences, Style } from '../../games/views.js';
import { spoken } from '../../text/board.js';
import type { Translator } from '../../text/catalogue.js';
import { codeBlock, lines } from '../../text/format.js';

export function drawGrid(t: Translator, grid: Grid, style: Style): string {
  if (style === 'spoken') return spoken(t, grid);
  return style === 'box' ? printBoxedGrid(grid) : plainBoard(grid);
}

export function styleFor({ style }: Preferences, rules: RuleName): Style {
  return style ?? (rules === 'quick' ? 'box' : 'plain');
}

export interface GridMessage {
  readonly above: string;
  readonly grid: Grid;
  readonly below: string;
  readonly style: Style;
  readonly canAttach: boolean;
}

/** A grid between two texts: in a code block if the whole fits a message, else in `board.txt`. */
export function gridMessage(t: Translator, { above, grid, below, style, canAttach }: GridMessage): Frame {
  // Every style takes two characters a cell at least, so the largest boards need not be drawn to be measured.
  const mayFit = grid.length * 2 < MAX_CONTENT;
  const content = mayFit && lines(above, codeBlock(drawGrid(t, grid, style)), below);
  if (content && content.length <= MAX_CONTENT) return { content };
  if (!canAttach) return { content: lines(above, below, t('board-cannot-attach')) };
  return {
    content: lines(above, below, t('board-attached')),
    files: [{ name: 'board.txt', data: printGrid(grid) }],
  };
}
