import type { AuditEntry } from '../games/moderation/audit.js';
import type { GameList } from '../games/moderation/listing.js';
import type { Restored } from '../games/moderation/restore.js';
import type { ServerSettings } from '../games/views.js';
import { summary } from './board.js';
import {
  aside,
  channelMention,
  counted,
  lines,
  mention,
  messageLink,
  type MessageLocation,
  relativeTime,
  verbatim,
} from './format.js';

export const MODERATION = {
  group: 'Moderate 2048 in this server',
  user: 'The member',
  reason: 'Why; shown on the board and in the log',
  reset: 'End a member’s games in this server',
  purge: 'Also delete their boards and shared posts',
  resetAll: 'End every game in this server',
  confirmResetAll: 'End all games',
  restore: 'Take back a reset or a wipe from the last 7 days',
  block: 'Keep a member from using the bot here',
  duration: 'How long, such as 30m, 12h or 7d (for good if left out)',
  blockReason: 'Why; shown in the log',
  unblock: 'Let a blocked member use the bot again',
  list: 'List the games in progress',
  wipeScores: 'Take a member off this server’s leaderboards',
  settings: 'See or change where and how this server plays',
  allowChannel: 'Add a channel to those where boards may be posted',
  removeChannel: 'Take a channel off those where boards may be posted',
  private: 'Make new boards private unless the player says otherwise',
  logChannel: 'Where moderators’ actions are logged',
  role: 'A role that may moderate without Manage Messages',
  dailyChannel: 'Where a summary of each daily is posted',
  timeZone: 'The daily changes at midnight in this time zone: type a city',
  clear: 'Turn a setting off',
} as const;

export const CLEARABLE = {
  channels: 'the channel list: play anywhere',
  'log-channel': 'the log channel',
  role: 'the moderator role',
  'daily-channel': 'the daily channel: post no summary',
} as const;

const TAKE_BACK = aside('`/2048-mod restore` gives a member their games back, within 7 days.');

export function resetNotice(userId: string, count: number, purged: boolean): string {
  const ended =
    count === 0
      ? `${mention(userId)} has no game in progress here.`
      : `Reset ${counted(count, 'game')} of ${mention(userId)}.`;
  return lines(ended, purged && 'Their boards and shared posts are being deleted.', count > 0 && TAKE_BACK);
}

export function resetAllQuestion(count: number): string {
  return count === 0
    ? 'No game is in progress in this server.'
    : `End ${counted(count, 'game')} in progress in this server?`;
}

export function resetAllNotice(count: number): string {
  return lines(`Reset ${counted(count, 'game')}.`, count > 0 && TAKE_BACK);
}

export function wipeNotice(userId: string, count: number): string {
  if (count === 0) return `${mention(userId)} is on no leaderboard here.`;
  return lines(
    `Took ${mention(userId)} off ${counted(count, 'leaderboard')}.`,
    aside('`/2048-mod restore` puts them back, within 7 days.'),
  );
}

export function restoreNotice(userId: string, { games, scores }: Restored): string {
  const what = [games > 0 && counted(games, 'game'), scores > 0 && counted(scores, 'score')].filter(Boolean);
  if (what.length === 0) return `${mention(userId)} has nothing from the last 7 days to restore.`;
  return `Restored ${what.join(' and ')} of ${mention(userId)}.`;
}

export function blockNotice(userId: string, until: number | null): string {
  return `Blocked ${mention(userId)} from the bot here. ${until === null ? '`/2048-mod unblock` lifts the block' : `The block ends ${relativeTime(until)}`}.`;
}

export function unblockNotice(userId: string, wasBlocked: boolean): string {
  return wasBlocked ? `${mention(userId)} can play again.` : `${mention(userId)} is not blocked here.`;
}

export function gameList(
  scope: string,
  { total, page, pages, games }: GameList,
  messages: readonly (MessageLocation | null)[],
): string {
  if (total === 0) return resetAllQuestion(0);
  return lines(
    `**${counted(total, 'game')} in progress**${pages > 1 ? ` · page ${page + 1} of ${pages}` : ''}`,
    ...games.map((game, index) => {
      const placement = messages[index];
      const showing = placement && placement.fault !== 'gone';
      const where = !showing
        ? 'no board'
        : placement.private
          ? 'private'
          : `[go to board](${messageLink(scope, placement)})`;
      const kind = game.shelved ? ['shelved'] : game.mode === 'solo' ? [] : [game.mode];
      return [`- ${mention(game.ownerId)}`, summary(game), ...kind, where].join(' · ');
    }),
  );
}

export function settingsSummary(
  settings: ServerSettings,
  changed: boolean,
  roleJustSet: boolean,
  now: number,
): string {
  const { channelIds, privateByDefault, logChannelId, moderatorRoleId } = settings;
  const { dailyChannelId, timeZone, zoneChangedOn } = settings;
  const zoneStart =
    zoneChangedOn && now < zoneChangedOn.endsAt ? `, starting ${relativeTime(zoneChangedOn.endsAt)}` : '';
  return lines(
    changed ? '**Saved.**' : '**This server’s settings**',
    `Channels: ${channelIds.map(channelMention).join(' ') || 'any'}`,
    `New boards: ${privateByDefault ? 'private' : 'public'}`,
    `Log channel: ${logChannelId === null ? 'none' : channelMention(logChannelId)}`,
    `Moderator role: ${moderatorRoleId === null ? 'none' : `<@&${moderatorRoleId}>`}`,
    `Daily channel: ${dailyChannelId === null ? 'none' : channelMention(dailyChannelId)}`,
    `Time zone: \`${timeZone}\`${zoneStart}`,
    !changed && aside('To change one, add its option to the command. That needs Manage Server.'),
    roleJustSet &&
      'Discord hides `/2048-mod` from that role until an admin allows it under Server Settings → Integrations.',
  );
}

const DEEDS: Readonly<Record<AuditEntry['action'], string>> = {
  reset: 'reset the games of',
  purge: 'reset and deleted the boards of',
  'reset-all': 'reset every game',
  restore: 'took back a reset or a wipe of',
  block: 'blocked',
  unblock: 'unblocked',
  'wipe-scores': 'wiped the scores of',
  settings: 'changed the settings:',
};

const SETTING_NAMES: Readonly<
  Record<string, string> & Record<Exclude<keyof ServerSettings, 'zoneChangedOn'>, string>
> = {
  channelIds: 'channels',
  privateByDefault: 'private boards',
  logChannelId: 'log channel',
  moderatorRoleId: 'moderator role',
  dailyChannelId: 'daily channel',
  timeZone: 'time zone',
};

export function auditLine({ action, moderatorId, targetId, reason, detail }: AuditEntry): string {
  const what =
    action === 'settings'
      ? detail
          ?.split(' ')
          .map((name) => SETTING_NAMES[name] ?? name)
          .join(', ')
      : detail;
  const deed = [mention(moderatorId), DEEDS[action], targetId && mention(targetId), what]
    .filter(Boolean)
    .join(' ');
  return lines(`${deed}.`, reason !== null && `Reason: ${verbatim(reason, 200)}`);
}
