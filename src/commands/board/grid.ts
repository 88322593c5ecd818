import { MAX_CONTENT } from '../../discord/message.js';
import type { Frame } from '../../discord/presenter/view.js';
import { type Grid, printGrid } from '../../engine/grid.js';
import type { RuleName } from '../../engine/rules.js';
import { printBoxedGrid } from '../../render/box.js';
import { plainBoard } from '../../render/plain.js';
import { spokenBoard } from '../../render/spoken.js';
import type { Preferences, Style } from '../../games/views.js';
import { NOTES, SPOKEN_WORDS } from '../../text/board.js';
import { aside, codeBlock, lines } from '../../text/format.js';

export const DRAWERS: Readonly<Record<Style, (grid: Grid) => string>> = {
  plain: plainBoard,
  image: plainBoard,
  box: printBoxedGrid,
  spoken: (grid) => spokenBoard(grid, SPOKEN_WORDS),
};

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
export function gridMessage({ above, grid, below, style, canAttach }: GridMessage): Frame {
  // Every style takes two characters a cell at least, so the largest boards need not be drawn to be measured.
  const mayFit = grid.length * 2 < MAX_CONTENT;
  const content = mayFit && lines(above, codeBlock(DRAWERS[style](grid)), below);
  if (content && content.length <= MAX_CONTENT) return { content };
  if (!canAttach) return { content: lines(above, below, aside(NOTES.cannotAttach)) };
  return {
    content: lines(above, below, aside(NOTES.attached)),
    files: [{ name: 'board.txt', data: printGrid(grid) }],
  };
}
