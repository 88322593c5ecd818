import type { Command, Route } from '../../discord/feature.js';
import { customId } from '../../discord/message.js';
import { confirmResetAll, proposeResetAll } from '../../games/moderation/resets.js';
import { isRefusal } from '../../games/refusals.js';
import { MODERATION, resetAllNotice, resetAllQuestion } from '../../text/moderation.js';
import { askToConfirm } from '../confirm.js';
import { REASON_OPTION } from './options.js';

export const resetAll: Command = {
  name: '2048-mod reset-all',
  description: MODERATION.resetAll,
  options: [REASON_OPTION],
  access: 'moderators',
  answers: 'private',
  async run(request, { service }) {
    const { proposalId, count } = await proposeResetAll(
      service,
      request.member,
      request.string('reason') ?? null,
    );
    if (count === 0) await request.respond.reply(resetAllQuestion(count));
    else
      await askToConfirm(
        request,
        resetAllQuestion(count),
        MODERATION.confirmResetAll,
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
    const count = await confirmResetAll(service, request.member, request.args[0] ?? '');
    return isRefusal(count) ? count : request.respond.update(resetAllNotice(count));
  },
};
