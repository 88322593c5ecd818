import { ApiError } from '../errors.js';
import { Attachment } from '../model/attachment.js';
import type { Message, Version } from '../model/message.js';
import { findPings } from '../rules/mentions.js';
import type { MessageBody } from '../rules/message-schema.js';
import type { StandInState } from '../state.js';
import type { ApiRequest } from './route.js';

/** What a message shows once the bot's request is applied: a new one, or `old` edited. */
export function compose(state: StandInState, request: ApiRequest, body: MessageBody, old?: Message): Version {
  const content =
    body.content === undefined
      ? (old?.content ?? '')
      : state.emojis.withoutUnknown(body.content ?? '').trim();
  const components = body.components === undefined ? (old?.components ?? []) : (body.components ?? []);
  const { channel = '', token = '' } = request.params;
  const interaction = state.interactions.get(token);
  const guild = (state.channels.get(channel) ?? interaction?.channel)?.guild;
  if (interaction?.isUserOnly && guild?.autoMod?.test(content)) throw new ApiError('autoMod');
  if (request.files.size > 0 && guild?.uploadsBarred) throw new ApiError('uploadsBarred');
  const attachments = composeAttachments(state, request, body, old);
  if (content === '' && components.length === 0 && attachments.length === 0) {
    throw new ApiError('emptyMessage', 'no content, component or file');
  }
  // An edit does not inherit `allowed_mentions`: without its own it gets the default again.
  const allowed = body.allowed_mentions ?? {
    parse: request.params.token ? ['users'] : ['users', 'roles', 'everyone'],
  };
  const pings = body.content === undefined ? [] : findPings(content, allowed);
  return { content, components, attachments, pings };
}

function composeAttachments(
  state: StandInState,
  { files }: ApiRequest,
  body: MessageBody,
  old?: Message,
): Attachment[] {
  const listed = body.attachments === null ? [] : body.attachments;
  const entryOf = (id: string): NonNullable<typeof listed>[number] | undefined =>
    listed?.find((it) => it.id === id);
  const kept = old?.attachments.filter(({ id }) => !listed || entryOf(id)) ?? [];
  const stray = listed?.find(({ id }) => !files.has(id) && !kept.some((it) => it.id === id));
  if (stray)
    throw new ApiError('invalidBody', `attachments: ${stray.id} is neither uploaded nor on the message`);
  if (kept.length + files.size > 10) throw new ApiError('invalidBody', 'more than 10 attachments');
  for (const [index, file] of files) {
    if (file.bytes.length > state.options.uploadLimitBytes)
      throw new ApiError('tooLarge', `${file.name} is too large`);
    if (old && listed && !entryOf(index))
      throw new ApiError('invalidBody', `attachments leaves out files[${index}]`);
  }
  const added = [...files].map(([index, file]) => {
    const entry = entryOf(index);
    return new Attachment(
      state,
      { ...file, name: entry?.filename ?? file.name },
      entry?.description ?? undefined,
    );
  });
  return [...kept, ...added];
}
