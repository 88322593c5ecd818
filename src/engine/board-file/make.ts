import { printGrid } from '../grid.js';
import { DEFAULT_RULES } from '../rules.js';
import type { BoardFile } from './parse.js';

/** The print format, under comments for a title (made one line) and for rules other than the default. */
export function makeBoardFile({ grid, title, rules }: BoardFile): string {
  const oneLine = (title ?? '').replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const titleComment = oneLine === '' ? '' : `# title: ${oneLine}\n`;
  const rulesComment = rules === null || rules === DEFAULT_RULES ? '' : `# rules: ${rules}\n`;
  return titleComment + rulesComment + printGrid(grid);
}
