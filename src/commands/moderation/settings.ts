import type { Command } from '../../discord/feature.js';
import type { Request } from '../../discord/request.js';
import { changeServerSettings } from '../../games/moderation/settings.js';
import { isRefusal } from '../../games/refusals.js';
import { parseZone, zonesLike } from '../../games/zones.js';
import type { ServerSettings } from '../../games/views.js';
import { CLEARABLE, MODERATION, settingsSummary } from '../../text/moderation.js';
import {
  channelOption,
  choiceOption,
  flagOption,
  MAX_SUGGESTIONS,
  roleOption,
  suggestedOption,
} from '../options.js';

export const settings: Command = {
  name: '2048-mod settings',
  description: MODERATION.settings,
  options: [
    channelOption('add-channel', MODERATION.allowChannel, true),
    channelOption('remove-channel', MODERATION.removeChannel, true),
    flagOption('private', MODERATION.private),
    channelOption('log-channel', MODERATION.logChannel),
    roleOption('role', MODERATION.role),
    channelOption('daily-channel', MODERATION.dailyChannel),
    suggestedOption('time-zone', MODERATION.timeZone),
    choiceOption('clear', MODERATION.clear, CLEARABLE),
  ],
  access: 'managers',
  answers: 'private',
  async run(request, { service }) {
    if (request.hasOptions && !request.memberCan('ManageGuild')) return { refusal: 'not-manager' };
    const typedZone = request.string('time-zone');
    const timeZone = typedZone === undefined ? undefined : parseZone(typedZone);
    if (isRefusal(timeZone)) return timeZone;
    const saved = await changeServerSettings(service, request.member, (before) => ({
      ...withOptions(before, request),
      timeZone: timeZone ?? before.timeZone,
    }));
    if (isRefusal(saved)) return saved;
    await request.respond.reply(
      settingsSummary(saved, request.hasOptions, request.string('role') !== undefined, service.clock.now()),
    );
  },
  suggest(request) {
    const zones = zonesLike(request.string('time-zone') ?? '').slice(0, MAX_SUGGESTIONS);
    return Promise.resolve(zones.map((zone) => ({ name: zone, value: zone })));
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
    dailyChannelId: request.string('daily-channel') ?? kept('daily-channel', before.dailyChannelId),
  };
}
