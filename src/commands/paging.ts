import { button, customId, type Row, row } from '../discord/message.js';
import { LABELS } from '../text/board.js';

/** Previous and Next, where there is more than one page. Each has its page, from 0, as its last argument. */
export function pagingRows(
  { page, pages }: { page: number; pages: number },
  name: string,
  ...args: readonly (string | number)[]
): Row[] {
  if (pages <= 1) return [];
  return [
    row(
      button(LABELS.previous, customId(name, ...args, page - 1), { disabled: page === 0 }),
      button(LABELS.next, customId(name, ...args, page + 1), { disabled: page === pages - 1 }),
    ),
  ];
}
