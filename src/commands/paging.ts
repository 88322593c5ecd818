import { button, customId, type Row, row } from '../discord/message.js';
import type { Translator } from '../text/catalogue.js';

/**
 * Previous and Next, which go round, where there is more than one page. After `args` each has its page, from 0,
 * and a word that keeps the ids apart when both lead to one page.
 */
export function pagingRows(
  t: Translator,
  { page, pages }: { page: number; pages: number },
  name: string,
  ...args: readonly (string | number)[]
): Row[] {
  if (pages <= 1) return [];
  return [
    row(
      button(t('button-previous'), customId(name, ...args, (page + pages - 1) % pages, 'back')),
      button(t('button-next'), customId(name, ...args, (page + 1) % pages, 'on')),
    ),
  ];
}
