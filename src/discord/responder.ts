import AsyncLock from 'async-lock';
import {
  type APIApplicationCommandOptionChoice,
  type APIMessage,
  InteractionResponseType as Callback,
  type InternalRequest,
  MessageFlags,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Log } from '../ops/log.js';
import type { EditToken } from './displays/records.js';
import { type DiscordApi, messageIdOf, type Outcome } from './api.js';
import { isEphemeral, type Message, payloadOf } from './message.js';

const ACKNOWLEDGE_WITHIN = 3000;
const ORIGINAL = '@original';
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

export type Visibility = 'public' | 'private';
/** How an interaction is going to be answered: with a new message, or by changing the pressed one. */
export type Answer = Visibility | 'update';

export interface Sent {
  readonly messageId: string;
  readonly token: EditToken;
}

/**
 * Answers one interaction: exactly one acknowledgement, within the deadline however slow the handler is,
 * and whatever follows it by the route that Discord then requires. Calls go out in order and never reject
 * for a fault of Discord's.
 */
export class Responder {
  /** `public` and `private` mean that a "thinking" placeholder waits to be filled. */
  private state: 'open' | Answer | 'replied' | 'lost' = 'open';
  private readonly queue = new AsyncLock();
  private readonly deadline: number;
  private cancelTimer: (() => void) | undefined;
  private expected: Answer = 'private';
  private readonly interaction: { id: string; token: string };
  private readonly pressedIsPrivate: boolean;
  readonly pressedId: string | undefined;

  /** Keeps only what it needs of the event, so that the rest is collected while Discord is awaited. */
  constructor(
    { id, token, message }: { id: string; token: string; message?: APIMessage },
    private readonly at: number,
    private readonly api: DiscordApi,
    private readonly log: Log,
    /** Called when the handler starts to answer: the member's next event need not wait for Discord. */
    private readonly onAnswer: () => void,
  ) {
    this.deadline = api.timing.now() + ACKNOWLEDGE_WITHIN;
    this.interaction = { id, token };
    this.pressedIsPrivate = isEphemeral(message);
    this.pressedId = message?.id;
  }

  /** Says how to acknowledge if time runs short, and starts watching the time. */
  expect(answer: Answer): void {
    this.expected = answer;
    const { timing } = this.api;
    this.cancelTimer ??= timing.after(
      timing.deferAfter,
      () => void this.inOrder(() => this.deferNow(this.expected)),
    );
  }

  get isOpen(): boolean {
    return this.state === 'open';
  }

  /** Discord refused the acknowledgement, so nothing that follows will be seen. */
  get isLost(): boolean {
    return this.state === 'lost';
  }

  /** Edits the pressed message, once this interaction has been acknowledged as its update. */
  get pressedToken(): EditToken | null {
    return this.state === 'update' ? this.token(ORIGINAL) : null;
  }

  /** Will edit the next reply, where that is known before it is sent. */
  replyToken(visibility: Visibility): EditToken | null {
    return this.state === 'open' || this.state === visibility ? this.token(ORIGINAL) : null;
  }

  /** Acknowledges now, if nothing has yet. */
  defer(answer: Answer = this.expected): Promise<void> {
    this.onAnswer();
    return this.inOrder(() => this.deferNow(answer));
  }

  /** Sends a new message. Null if it may not have arrived. */
  reply(message: Message | string, visibility: Visibility = 'private'): Promise<Sent | null> {
    this.onAnswer();
    return this.inOrder(() => this.replyNow(asMessage(message), visibility));
  }

  /** Replaces a reply, to show progress and then its result. */
  async edit(sent: Sent, message: Message | string): Promise<void> {
    await this.inOrder(() => this.insist(() => this.api.editByToken(sent.token, asMessage(message))));
  }

  /** Replaces the private message whose button was pressed. On a public one the button was forged: it gets a reply. */
  async update(message: Message | string): Promise<void> {
    if (!this.pressedIsPrivate) {
      await this.reply(message);
      return;
    }
    this.onAnswer();
    return this.inOrder(async () => {
      if (this.state === 'open' && (await this.updateNow(asMessage(message))).kind === 'done') return;
      if (this.state === 'update')
        await this.insist(() => this.api.editByToken(this.token(ORIGINAL), asMessage(message)));
      else await this.replyNow(asMessage(message), 'private');
    });
  }

  /** Updates the pressed message in the acknowledgement itself. Null means that it takes an edit instead. */
  acknowledgeWith(message: Message): Promise<Outcome | null> {
    return this.inOrder(async () => {
      const outcome = this.state === 'open' ? await this.updateNow(message) : null;
      return this.state === 'update' ? outcome : null;
    });
  }

  async suggest(choices: readonly APIApplicationCommandOptionChoice[]): Promise<void> {
    await this.inOrder(() =>
      this.acknowledge(Callback.ApplicationCommandAutocompleteResult, { body: { choices } }, 'replied'),
    );
  }

  private token(target: string): EditToken {
    return { value: this.interaction.token, target, at: this.at };
  }

  private inOrder<T>(step: () => Promise<T>): Promise<T> {
    return this.queue.acquire('calls', step);
  }

  private async deferNow(answer: Answer): Promise<void> {
    if (this.state !== 'open') return;
    if (answer === 'update') {
      await this.acknowledge(Callback.DeferredMessageUpdate, {}, answer);
    } else {
      const body = { flags: answer === 'private' ? MessageFlags.Ephemeral : undefined };
      await this.acknowledge(Callback.DeferredChannelMessageWithSource, { body }, answer);
    }
  }

  private updateNow(message: Message): Promise<Outcome> {
    return this.acknowledge(Callback.UpdateMessage, payloadOf(message), 'update');
  }

  private async replyNow(message: Message, visibility: Visibility): Promise<Sent | null> {
    const ephemeral = visibility === 'private';
    const original = this.token(ORIGINAL);
    if (this.state === 'open') {
      const request = { ...payloadOf(message, ephemeral), query: WITH_RESPONSE };
      const outcome = await this.acknowledge(Callback.ChannelMessageWithSource, request, visibility);
      const messageId = messageIdOf(outcome);
      if (messageId !== null) {
        this.state = 'replied';
        return { messageId, token: original };
      }
      // The reply may be there though its answer was lost: writing it again gives its id.
    }
    if (this.state === 'lost') return null;
    if (this.state === visibility) {
      this.state = 'replied';
      const messageId = messageIdOf(await this.insist(() => this.api.editByToken(original, message)));
      return messageId === null ? null : { messageId, token: original };
    }
    if (this.state === 'public' || this.state === 'private') {
      // The placeholder fixed who sees it, and the first follow-up would fill it. So it goes first.
      this.state = 'replied';
      const filled = await this.insist(() => this.api.editByToken(original, { content: '…' }));
      const deleted = await this.insist(() => this.api.deleteByToken(original));
      if (filled.kind !== 'done' && deleted.kind !== 'done') return null;
    }
    const messageId = messageIdOf(
      await this.insist(() => this.api.followUp(this.interaction.token, message, ephemeral)),
    );
    return messageId === null ? null : { messageId, token: this.token(messageId) };
  }

  /** The outcome is `unknown` if any try may have worked and none is known to have. */
  private async acknowledge(
    type: Callback,
    request: Partial<InternalRequest>,
    next: Answer | 'replied',
  ): Promise<Outcome> {
    this.cancelTimer?.();
    this.state = next;
    let doubt: Outcome | undefined;
    const attempt = async (): Promise<Outcome> => {
      const tried = await this.api.callback(this.interaction, type, request);
      if (tried.kind === 'unknown') doubt = tried;
      return tried;
    };
    const outcome = await this.api.persist(attempt, this.deadline - this.api.timing.now());
    if (outcome.kind === 'done') return outcome;
    if (!doubt) this.state = 'lost';
    const landed =
      outcome.kind === 'refused' && outcome.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
    if (!landed) this.report(outcome, 'an interaction could not be acknowledged');
    return doubt ?? outcome;
  }

  private async insist(attempt: () => Promise<Outcome>): Promise<Outcome> {
    const outcome = await this.api.persist(attempt);
    if (outcome.kind !== 'done') this.report(outcome, 'a reply could not be sent');
    return outcome;
  }

  private report(outcome: Outcome, what: string): void {
    this.log.warn({ outcome: outcome.kind, err: 'error' in outcome ? outcome.error : undefined }, what);
  }
}

function asMessage(message: Message | string): Message {
  return typeof message === 'string' ? { content: message } : message;
}
