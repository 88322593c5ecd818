import { ApiError, parseBody } from '../errors.js';
import type { Channel } from '../model/channel.js';
import { Message } from '../model/message.js';
import { isEmoji } from '../rules/emoji.js';
import { EPHEMERAL, messageSchema } from '../rules/message-schema.js';
import type { Permission } from '../rules/permissions.js';
import type { World } from '../world.js';
import { compose } from './compose.js';
import type { ApiRequest, Handler } from './route.js';

const NONCE_LIFETIME_MS = 3 * 60_000;

function channelOf(world: World, { params }: ApiRequest): Channel {
  const channel = world.channels.get(params.channel ?? '');
  if (!channel) throw new ApiError('unknownChannel');
  if (channel.guild?.available === false) throw new ApiError('unavailable');
  if (!channel.permits(world.bot, 'ViewChannel')) throw new ApiError('missingAccess');
  return channel;
}

function messageOf(world: World, request: ApiRequest): Message {
  const message = channelOf(world, request).messagesById.get(request.params.message ?? '');
  if (!message) throw new ApiError('unknownMessage');
  if (message.ephemeral) throw new ApiError('unknownMessage', 'an ephemeral message cannot be reached by id');
  return message;
}

function need(world: World, channel: Channel, permission: Permission): void {
  if (!channel.permits(world.bot, permission)) throw new ApiError('missingPermissions');
}

function needUnlocked(world: World, channel: Channel): void {
  if (channel.isLockedFor(world.bot)) throw new ApiError('threadLocked');
}

export function needActive(channel: Channel): void {
  if (channel.archived) throw new ApiError('threadArchived');
}

function emojiOf({ params: { emoji = '' } }: ApiRequest): string {
  if (!isEmoji(emoji)) throw new ApiError('unknownEmoji', `"${emoji}" is not a fully qualified emoji`);
  return emoji;
}

export const channelRoutes = {
  send(world, request) {
    const channel = channelOf(world, request);
    need(world, channel, 'SendMessages');
    needUnlocked(world, channel);
    if (request.files.size > 0) need(world, channel, 'AttachFiles');
    const body = parseBody(messageSchema, request.body);
    if ((body.flags ?? 0) & EPHEMERAL) throw new ApiError('invalidBody', 'only a reply can be ephemeral');
    const nonce = body.nonce ?? undefined;
    const since = world.now() - NONCE_LIFETIME_MS;
    const enforced = body.enforce_nonce && nonce !== undefined;
    const earlier = enforced && channel.messages.find((it) => it.nonce === nonce && it.createdAt > since);
    return (
      earlier || new Message(world, channel, { author: world.bot, nonce }, compose(world, request, body))
    );
  },

  get(world, request) {
    const message = messageOf(world, request);
    if (!message.channel.permits(world.bot, 'ReadMessageHistory')) throw new ApiError('missingAccess');
    return message.jsonWithoutContentIntent();
  },

  edit(world, request) {
    const message = messageOf(world, request);
    if (!message.author.isBot) throw new ApiError('notAuthor', "edited someone else's message");
    needActive(message.channel);
    needUnlocked(world, message.channel);
    if (request.files.size > 0) need(world, message.channel, 'AttachFiles');
    message.edit(compose(world, request, parseBody(messageSchema, request.body), message));
    return message;
  },

  delete(world, request): undefined {
    const message = messageOf(world, request);
    if (!message.author.isBot) need(world, message.channel, 'ManageMessages');
    if (message.channel.archived) needUnlocked(world, message.channel);
    message.delete();
  },

  react(world, request): undefined {
    const message = messageOf(world, request);
    const emoji = emojiOf(request);
    needActive(message.channel);
    need(world, message.channel, 'ReadMessageHistory');
    if (message.reactors(emoji).size === 0) need(world, message.channel, 'AddReactions');
    if (message.channel.recipient?.blocksBot) throw new ApiError('reactionBlocked');
    message.addReaction(world.bot, emoji);
  },

  unreact(world, request): undefined {
    const message = messageOf(world, request);
    const emoji = emojiOf(request);
    needActive(message.channel);
    message.removeReaction(world.bot, emoji);
  },
} satisfies Record<string, Handler>;
