import { button, customId, type Row, row } from '../discord/message.js';
import type { Translator } from '../text/catalogue.js';

/** Previous and Next, where there is more than one page. Each has its page, from 0, as its last argument. */
export function pagingRows(
  t: Translator,
  { page, pages }: { page: number; pages: number },
  name: string,
  ...args: readonly (string | number)[]
): Row[] {
  if (pages <= 1) return [];
  return [
    row(
      button(t('button-previous'), customId(name, ...args, page - 1), { disabled: page === 0 }),
      button(t('button-next'), customId(name, ...args, page + 1), { disabled: page === pages - 1 }),
    ),
  ];
}
