import type { Command } from '../../discord/feature.js';
import type { Request } from '../../discord/request.js';
import { changeServerSettings } from '../../games/moderation/settings.js';
import { isRefusal } from '../../games/refusals.js';
import { parseZone, zonesLike } from '../../games/zones.js';
import type { ServerSettings } from '../../games/views.js';
import { channelMention, lines, relativeTime } from '../../text/format.js';
import {
  channelOption,
  choiceOption,
  flagOption,
  MAX_SUGGESTIONS,
  roleOption,
  suggestedOption,
} from '../options.js';

const CLEARABLE = ['channels', 'log-channel', 'role', 'daily-channel'] as const;

export const settings: Command = {
  name: '2048-mod settings',
  description: 'command-mod-settings',
  options: [
    channelOption('add-channel', 'option-add-channel', true),
    channelOption('remove-channel', 'option-remove-channel', true),
    flagOption('private', 'option-private-default'),
    channelOption('log-channel', 'option-log-channel'),
    roleOption('role', 'option-role'),
    channelOption('daily-channel', 'option-daily-channel'),
    suggestedOption('time-zone', 'option-time-zone'),
    choiceOption('clear', 'option-clear', CLEARABLE),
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
    await request.respond.reply(settingsSummary(request, saved, service.clock.now()));
  },
  suggest(request) {
    const zones = zonesLike(request.string('time-zone') ?? '').slice(0, MAX_SUGGESTIONS);
    return Promise.resolve(zones.map((zone) => ({ name: zone, value: zone })));
  },
};

function settingsSummary(request: Request, saved: ServerSettings, now: number): string {
  const { t, hasOptions } = request;
  const { moderatorRoleId, timeZone: zone, zoneChangedOn } = saved;
  const channel = (id: string | null): string => (id === null ? t('server-unset') : channelMention(id));
  return lines(
    t(hasOptions ? 'server-saved' : 'server-title'),
    t('server-settings', {
      channels: saved.channelIds.map(channelMention).join(' ') || t('server-any-channel'),
      private: saved.privateByDefault,
      logChannel: channel(saved.logChannelId),
      role: moderatorRoleId === null ? t('server-unset') : `<@&${moderatorRoleId}>`,
      dailyChannel: channel(saved.dailyChannelId),
    }),
    zoneChangedOn && now < zoneChangedOn.endsAt
      ? t('server-zone-pending', { zone, when: relativeTime(zoneChangedOn.endsAt) })
      : t('server-zone', { zone }),
    !hasOptions && t('server-how'),
    request.string('role') !== undefined && t('server-role-hidden'),
  );
}

function withOptions(before: ServerSettings, request: Request): ServerSettings {
  const kept = <T>(name: (typeof CLEARABLE)[number], value: T): T | null =>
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
