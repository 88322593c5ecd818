import type { Command } from '../../discord/feature.js';
import type { Request } from '../../discord/request.js';
import { changeServerSettings } from '../../games/moderation/settings.js';
import { isRefusal } from '../../games/refusals.js';
import type { ServerSettings } from '../../store/records/server.js';
import { CLEARABLE, MODERATION, settingsSummary } from '../../text/moderation.js';
import { channelOption, choiceOption, flagOption, roleOption } from '../options.js';

export const settings: Command = {
  name: '2048-mod settings',
  description: MODERATION.settings,
  options: [
    channelOption('add-channel', MODERATION.allowChannel, true),
    channelOption('remove-channel', MODERATION.removeChannel, true),
    flagOption('private', MODERATION.private),
    channelOption('log-channel', MODERATION.logChannel),
    roleOption('role', MODERATION.role),
    choiceOption('clear', MODERATION.clear, CLEARABLE),
  ],
  access: 'managers',
  answers: 'private',
  async run(request, { world }) {
    if (request.hasOptions && !request.memberCan('ManageGuild')) return { refusal: 'not-manager' };
    const saved = await changeServerSettings(world, request.member, (before) => withOptions(before, request));
    if (isRefusal(saved)) return saved;
    await request.respond.reply(
      settingsSummary(saved, request.hasOptions, request.string('role') !== undefined),
    );
  },
};

function withOptions(before: ServerSettings, request: Request): ServerSettings {
  const kept = <T>(name: keyof typeof CLEARABLE, value: T): T | null =>
    request.string('clear') === name ? null : value;
  const channelIds = new Set(kept('channels', before.channelIds));
  const added = request.string('add-channel');
  if (added !== undefined) channelIds.add(added);
  channelIds.delete(request.string('remove-channel') ?? '');
  return {
    ...before,
    channelIds: [...channelIds],
    privateByDefault: request.boolean('private') ?? before.privateByDefault,
    logChannelId: request.string('log-channel') ?? kept('log-channel', before.logChannelId),
    moderatorRoleId: request.string('role') ?? kept('role', before.moderatorRoleId),
  };
}
