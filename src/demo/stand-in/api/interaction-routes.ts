import { z } from 'zod';
import { ApiError, parseBody } from '../errors.js';
import { type Interaction, InteractionKind } from '../model/interaction.js';
import { Message } from '../model/message.js';
import { choicesSchema } from '../rules/command-schema.js';
import { EPHEMERAL, type MessageBody, messageSchema } from '../rules/message-schema.js';
import { modalSchema } from '../rules/modal-schema.js';
import type { StandInState } from '../state.js';
import { needActive } from './channel-routes.js';
import { compose } from './compose.js';
import type { ApiRequest, Handler } from './route.js';

const Callback = { reply: 4, deferReply: 5, deferUpdate: 6, update: 7, choices: 8, modal: 9 } as const;
const VALID_CALLBACKS: Record<Interaction['type'], number[]> = {
  [InteractionKind.command]: [Callback.reply, Callback.deferReply, Callback.modal],
  [InteractionKind.component]: [
    Callback.reply,
    Callback.deferReply,
    Callback.deferUpdate,
    Callback.update,
    Callback.modal,
  ],
  [InteractionKind.modalSubmit]: [Callback.reply, Callback.deferReply, Callback.deferUpdate, Callback.update],
  [InteractionKind.autocomplete]: [Callback.choices],
};
const TOKEN_LIFETIME_MS = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;

const callbackSchema = z.object({ type: z.int(), data: z.unknown().optional() });
const suggestionsSchema = z.object({ choices: choicesSchema });

function create(
  state: StandInState,
  request: ApiRequest,
  interaction: Interaction,
  body: MessageBody,
  loading = false,
): Message {
  if (interaction.channel.deleted) throw new ApiError('unknownChannel');
  const ephemeral = interaction.forcesEphemeral || ((body.flags ?? 0) & EPHEMERAL) !== 0;
  const version = loading
    ? { content: '', components: [], attachments: [], pings: [] }
    : compose(state, request, body);
  return new Message(
    state,
    interaction.channel,
    { author: state.bot, interaction, ephemeral, loading },
    version,
  );
}

/** Whether a message is ephemeral is fixed when it is made, so an edit's flag changes nothing. */
function edit(
  state: StandInState,
  request: ApiRequest,
  message: Message | undefined,
  body: MessageBody,
): Message {
  if (!message || message.deleted) throw new ApiError('unknownMessage');
  if (!message.ephemeral) needActive(message.channel);
  message.edit(compose(state, request, body, message));
  return message;
}

/** Carries out a callback, and returns the message that `@original` then means. */
function respond(
  state: StandInState,
  request: ApiRequest,
  interaction: Interaction,
  type: number,
  data: unknown,
): Message | undefined {
  if (type === Callback.modal) {
    interaction.modal = parseBody(modalSchema, data);
    return undefined;
  }
  if ((type === Callback.deferUpdate || type === Callback.update) && !interaction.source)
    throw new ApiError('invalidBody', `"${interaction.label}" came from no message to update`);
  if (type === Callback.deferUpdate) return interaction.source;
  if (type === Callback.choices) {
    interaction.suggestions = parseBody(suggestionsSchema, data).choices;
    return undefined;
  }
  const body = parseBody(messageSchema, data ?? {});
  if (type === Callback.update) return edit(state, request, interaction.source, body);
  return create(state, request, interaction, body, type === Callback.deferReply);
}

function webhookOf(state: StandInState, { params, sentAt = state.now() }: ApiRequest): Interaction {
  const interaction = state.interactions.get(params.token ?? '');
  if (!interaction || params.application !== state.bot.id)
    throw new ApiError('unknownWebhook', 'no such token');
  if (!interaction.ack) throw new ApiError('unknownWebhook', `"${interaction.label}" was not acknowledged`);
  const expiresAt = interaction.createdAt + TOKEN_LIFETIME_MS;
  if (sentAt >= expiresAt)
    throw new ApiError('expiredToken', `the token of "${interaction.label}" is over 15 minutes old`);
  if (state.now() >= expiresAt) throw new ApiError('expiredToken');
  return interaction;
}

function replyOf({ original, followUps }: Interaction, { params }: ApiRequest): Message {
  const message =
    params.message === '@original'
      ? original
      : [original, ...followUps].find((it) => it?.id === params.message);
  if (!message || message.deleted) throw new ApiError('unknownMessage');
  return message;
}

export const interactionRoutes = {
  callback(state, request) {
    const interaction = state.interactions.get(request.params.token ?? '');
    if (!interaction || interaction.id !== request.params.interaction)
      throw new ApiError('unknownInteraction', 'no such token');
    const { id, label } = interaction;
    interaction.ackCount++;
    if (interaction.ack) throw new ApiError('alreadyAcknowledged', `"${label}" was acknowledged twice`);
    if (interaction.failed) throw new ApiError('unknownInteraction', `"${label}" was acknowledged too late`);
    const { type, data } = parseBody(callbackSchema, request.body);
    if (!VALID_CALLBACKS[interaction.type].includes(type)) {
      throw new ApiError('invalidBody', `callback type ${type} does not answer "${label}"`);
    }
    const message = respond(state, request, interaction, type, data);
    const written = type === Callback.reply || type === Callback.update ? message : undefined;
    interaction.original = message;
    interaction.recordAcknowledgement(type);
    if (written) interaction.recordAnswer(written);
    if (request.query.get('with_response') !== 'true') return undefined;
    return {
      interaction: {
        id,
        type: interaction.type,
        response_message_id: message?.id,
        response_message_loading: message?.loading,
        response_message_ephemeral: message?.ephemeral,
      },
      resource: { type, message: written },
    };
  },

  followUp(state, request) {
    const interaction = webhookOf(state, request);
    const body = parseBody(messageSchema, request.body);
    const fillsDeferral = interaction.original?.loading;
    if (!fillsDeferral && interaction.isUserOnly && interaction.followUps.length >= USER_INSTALL_FOLLOW_UPS)
      throw new ApiError('tooManyFollowUps', `"${interaction.label}" came through a user install`);
    const message = fillsDeferral
      ? edit(state, request, interaction.original, body)
      : create(state, request, interaction, body);
    if (!fillsDeferral) interaction.followUps.push(message);
    interaction.recordAnswer(message);
    return message;
  },

  getReply: (state, request) => replyOf(webhookOf(state, request), request),

  editReply(state, request) {
    const interaction = webhookOf(state, request);
    const message = edit(
      state,
      request,
      replyOf(interaction, request),
      parseBody(messageSchema, request.body),
    );
    interaction.recordAnswer(message);
    return message;
  },

  deleteReply(state, request): undefined {
    replyOf(webhookOf(state, request), request).delete();
  },
} satisfies Record<string, Handler>;
