import type { Route } from '../discord/feature.js';
import { button, customId, row } from '../discord/message.js';
import type { Request } from '../discord/request.js';
import { LABELS } from '../text/board.js';
import { PLAY } from '../text/play.js';

/** Asks in private, with a button that goes ahead and one that does not. */
export async function askToConfirm(
  request: Request,
  question: string,
  label: string,
  confirmId: string,
): Promise<void> {
  const rows = [
    row(button(label, confirmId, { style: 'danger' }), button(LABELS.cancel, customId('cancel'))),
  ];
  await request.respond.reply({ content: question, rows });
}

export const cancelButton: Route = {
  name: 'cancel',
  access: 'anyone',
  answers: 'update',
  run: (request) => request.respond.update(PLAY.cancelled),
};
