import {
  Client,
  Events,
  GatewayDispatchEvents as Dispatch,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  InteractionType,
  Options,
  PermissionFlagsBits,
  Status,
} from 'discord.js';
import type { Membership } from '../games/privacy/membership.js';
import type { Shards } from '../store/shard-claims.js';
import type { Reaction } from './reactions.js';
import type { Interaction } from './request.js';

/** Direct messages, and whatever else belongs to no server, fall to shard 0. */
export function shardOf(scope: string, count: number): number {
  return /^\d+$/.test(scope) ? Number((BigInt(scope) >> 22n) % BigInt(count)) : 0;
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
  readonly membership: Membership;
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
  const onPacket = (packet: GatewayDispatchPayload, shard: number): void => {
    try {
      dispatch(packet, shard, listener);
    } catch (error) {
      onFault(error);
    }
  };
  client.on(Events.Raw, onPacket);
  return () => client.off(Events.Raw, onPacket);
}

function dispatch(packet: GatewayDispatchPayload, shard: number, listener: GatewayListener): void {
  switch (packet.t) {
    case Dispatch.InteractionCreate:
      if (packet.d.type !== InteractionType.ModalSubmit && packet.d.type !== InteractionType.Ping)
        listener.onInteraction(packet.d);
      return withholdFromClient(packet);
    case Dispatch.MessageReactionAdd:
    case Dispatch.MessageReactionRemove:
      listener.onReaction(packet.d);
      return withholdFromClient(packet);
    case Dispatch.Ready:
      return listener.membership.listed(
        shard,
        packet.d.guilds.map(({ id }) => id),
      );
    case Dispatch.GuildCreate:
      listener.membership.joined(packet.d.id);
      return listener.onAccessChange(packet.d.id);
    case Dispatch.GuildDelete:
      if (!packet.d.unavailable) listener.membership.removed(packet.d.id);
      return;
    case Dispatch.GuildRoleUpdate:
    case Dispatch.GuildRoleDelete:
    case Dispatch.GuildMemberUpdate:
    case Dispatch.ChannelUpdate:
    case Dispatch.ThreadCreate:
    case Dispatch.ThreadUpdate:
    case Dispatch.ThreadListSync:
      if ('guild_id' in packet.d && packet.d.guild_id !== undefined)
        listener.onAccessChange(packet.d.guild_id);
  }
}

/** discord.js would go on to build a press's message, member and buttons, which nothing here reads. */
function withholdFromClient(packet: { t: string }): void {
  packet.t = 'HANDLED';
}

/** Whether, by all that the gateway has said, the bot can edit its messages in a server's channel, files too if asked. */
export function canEditIn(client: Client, channelId: string, withFiles: boolean): boolean {
  const channel = client.channels.cache.get(channelId);
  if (!channel || channel.isDMBased() || (channel.isThread() && (channel.archived || channel.locked)))
    return false;
  const { me } = channel.guild.members;
  const { ViewChannel, AttachFiles } = PermissionFlagsBits;
  return me !== null && channel.permissionsFor(me)?.has(withFiles ? ViewChannel | AttachFiles : ViewChannel);
}

export function isConnected(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
}
