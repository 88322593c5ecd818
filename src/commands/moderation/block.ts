import type { Command } from '../../discord/feature.js';
import { blockMember, parseDuration, unblockMember } from '../../games/moderation/blocks.js';
import { isRefusal } from '../../games/refusals.js';
import { mention, relativeTime } from '../../text/format.js';
import { textOption } from '../options.js';
import { MAX_REASON, TARGET_OPTION } from './options.js';

export const block: Command = {
  name: '2048-mod block',
  description: 'command-block',
  options: [
    TARGET_OPTION,
    textOption('duration', 'option-duration', 30),
    textOption('reason', 'option-log-reason', MAX_REASON),
  ],
  access: 'moderators',
  answers: 'private',
  async run(request, { service }) {
    if (request.user('user')?.isBot) return { refusal: 'block-bot' };
    const typed = request.string('duration');
    const duration = typed === undefined ? null : parseDuration(typed);
    if (isRefusal(duration)) return duration;
    const targetId = request.string('user') ?? '';
    const until = duration === null ? null : service.clock.now() + duration;
    await blockMember(service, request.member, { targetId, until, reason: request.string('reason') ?? null });
    await request.respond.reply(
      request.t('block-done', { player: mention(request.t, targetId), until: until && relativeTime(until) }),
    );
  },
};

export const unblock: Command = {
  name: '2048-mod unblock',
  description: 'command-unblock',
  options: [TARGET_OPTION],
  access: 'moderators',
  answers: 'private',
  async run(request, { service }) {
    const targetId = request.string('user') ?? '';
    const wasBlocked = await unblockMember(service, request.member, targetId);
    await request.respond.reply(
      request.t(wasBlocked ? 'unblock-done' : 'unblock-none', { player: mention(request.t, targetId) }),
    );
  },
};
