import {
  Client,
  Events,
  GatewayDispatchEvents as Dispatch,
  GatewayIntentBits,
  Options,
  PermissionFlagsBits,
  Status,
} from 'discord.js';
import { DM_SCOPE } from '../store/records/common.js';
import type { Shards } from '../store/shard-claims.js';
import type { Reaction } from './reactions.js';
import type { Interaction } from './request.js';

export function ownsScope({ count, ids }: Shards, scope: string): boolean {
  if (scope === DM_SCOPE || !/^\d+$/.test(scope)) return ids.includes(0);
  return ids.includes(Number((BigInt(scope) >> 22n) % BigInt(count)));
}

export function createClient(apiUrl: string, shards: Shards): Client {
  const client: Client = new Client({
    intents: [
      GatewayIntentBits.Guilds,
      GatewayIntentBits.GuildMessageReactions,
      GatewayIntentBits.DirectMessageReactions,
    ],
    rest: { api: apiUrl },
    shardCount: shards.count,
    shards: [...shards.ids],
    // Events are read raw. Only servers, channels, roles and the bot itself are kept, to work out its permissions.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMessageManager: 0,
      DMMessageManager: 0,
      ReactionManager: 0,
      ReactionUserManager: 0,
      PresenceManager: 0,
      VoiceStateManager: 0,
      ThreadMemberManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      StageInstanceManager: 0,
      UserManager: { maxSize: 0, keepOverLimit: ({ id }) => id === client.user?.id },
      GuildMemberManager: { maxSize: 0, keepOverLimit: ({ id }) => id === client.user?.id },
    }),
  });
  return client;
}

export interface GatewayListener {
  onInteraction(interaction: Interaction): void;
  onReaction(reaction: Reaction): void;
  /** Something changed in a server that may let the bot edit its boards again. */
  onAccessChange(guildId: string): void;
}

/**
 * Listens to raw events: discord.js holds its own back until it is ready, which would reorder them,
 * and drops reactions in channels that it has not cached. Returns the way to stop.
 */
export function listen(
  client: Client,
  listener: GatewayListener,
  onFault: (error: unknown) => void,
): () => void {
  const onPacket = ({ t: type, d: data }: { t: Dispatch; d: unknown }): void => {
    try {
      if (type === Dispatch.InteractionCreate) {
        listener.onInteraction(data as Interaction);
      } else if (type === Dispatch.MessageReactionAdd || type === Dispatch.MessageReactionRemove) {
        listener.onReaction(data as Reaction);
      } else if (ACCESS_EVENTS.has(type)) {
        const { guild_id: guildId, id } = data as { guild_id?: string; id: string };
        // By then discord.js has updated its caches.
        setImmediate(() => listener.onAccessChange(guildId ?? id));
      }
    } catch (error) {
      onFault(error);
    }
  };
  client.on(Events.Raw, onPacket);
  return () => client.off(Events.Raw, onPacket);
}

const ACCESS_EVENTS: ReadonlySet<Dispatch> = new Set([
  Dispatch.GuildCreate,
  Dispatch.GuildRoleUpdate,
  Dispatch.GuildRoleDelete,
  Dispatch.GuildMemberUpdate,
  Dispatch.ChannelUpdate,
  Dispatch.ThreadCreate,
  Dispatch.ThreadUpdate,
  Dispatch.ThreadListSync,
]);

/** Whether, by all that the gateway has said, the bot can edit its messages in a server's channel. */
export function canEditIn(client: Client, channelId: string): boolean {
  const channel = client.channels.cache.get(channelId);
  if (!channel || channel.isDMBased() || (channel.isThread() && (channel.archived || channel.locked)))
    return false;
  const { me } = channel.guild.members;
  return me !== null && channel.permissionsFor(me)?.has(PermissionFlagsBits.ViewChannel);
}

export function isConnected(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
}
