import type { Command, Route } from '../../discord/feature.js';
import { customId } from '../../discord/message.js';
import { confirmResetAll, proposeResetAll } from '../../games/moderation/resets.js';
import { isRefusal } from '../../games/refusals.js';
import { lines } from '../../text/format.js';
import { askToConfirm } from '../confirm.js';
import { REASON_OPTION } from './options.js';

export const resetAll: Command = {
  name: '2048-mod reset-all',
  description: 'command-reset-all',
  options: [REASON_OPTION],
  access: 'moderators',
  answers: 'private',
  async run(request, { service }) {
    const { proposalId, count } = await proposeResetAll(
      service,
      request.member,
      request.string('reason') ?? null,
    );
    if (count === 0) await request.respond.reply(request.t('no-games'));
    else
      await askToConfirm(
        request,
        request.t('reset-all-question', { games: count }),
        'button-reset-all',
        customId('reset-all', proposalId),
      );
  },
};

/** `reset-all:<proposal>` */
export const resetAllButton: Route = {
  name: 'reset-all',
  access: 'moderators',
  answers: 'update',
  async run(request, { service }) {
    const outcome = await confirmResetAll(service, request.member, request.args[0] ?? '');
    if (isRefusal(outcome)) return outcome;
    const { count, restorable } = outcome;
    await request.respond.update(
      lines(
        request.t('reset-all-done', { games: count }),
        restorable > 0 && request.t('reset-restorable', { restorable }),
      ),
    );
  },
};
