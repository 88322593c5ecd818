import { randomUUID } from 'node:crypto';
import type { Choice } from '../rules/command-schema.js';
import type { Modal } from '../rules/modal-schema.js';
import { USER_APP_PERMISSIONS } from '../rules/permissions.js';
import { Signal } from '../signal.js';
import type { StandInState } from '../state.js';
import type { Channel } from './channel.js';
import { Install, type Owners } from './installs.js';
import type { Message } from './message.js';
import type { User } from './user.js';

export const InteractionKind = { command: 2, component: 3, autocomplete: 4, modalSubmit: 5 } as const;

export interface InteractionInput {
  type: (typeof InteractionKind)[keyof typeof InteractionKind];
  user: User;
  channel: Channel;
  owners: Owners;
  /** What the user did, in words: `/2048 start`, a button's label. */
  label: string;
  data: object;
  /** The message whose component was used. */
  source?: Message;
}

interface Acknowledgement {
  /** Discord's callback type: 4 reply, 5 deferred reply, 6 deferred update, 7 update, 8 choices, 9 modal. */
  type: number;
  afterMs: number;
}

/** One use of a command or a component, and what the bot has made of it so far. */
export class Interaction {
  readonly #state: StandInState;
  readonly #sentAt = performance.now();
  readonly #changes = new Signal();
  readonly id: string;
  readonly token: string;
  readonly type: InteractionInput['type'];
  readonly user: User;
  readonly channel: Channel;
  readonly owners: Owners;
  readonly label: string;
  readonly source: Message | undefined;
  readonly createdAt: number;
  /** The messages that the bot has written in answer, each once, in the order first written. */
  readonly answers: Message[] = [];
  readonly followUps: Message[] = [];
  /** What `@original` means for this token. */
  original: Message | undefined;
  ack: Acknowledgement | undefined;
  /** Callbacks received, refused ones included. */
  ackCount = 0;
  suggestions: Choice[] = [];
  /** The modal that it opened, until that is submitted. */
  modal: Modal | undefined;
  /** An injected fault touched it, so a late or repeated answer is not the bot's mistake. */
  disturbed: boolean;

  constructor(state: StandInState, input: InteractionInput) {
    this.#state = state;
    this.id = state.nextId();
    this.token = `interaction-${randomUUID()}`;
    this.type = input.type;
    this.user = input.user;
    this.channel = input.channel;
    this.owners = input.owners;
    this.label = input.label;
    this.source = input.source;
    this.createdAt = state.now();
    state.remember(this);
    const delivered = state.gateway.dispatch('INTERACTION_CREATE', this.channel.guild, 0, () =>
      this.#event(input.data),
    );
    this.disturbed = !delivered;
  }

  get #msLeft(): number {
    return this.#sentAt + this.#state.options.ackDeadlineMs - performance.now();
  }

  /** It came through a user's install alone, so its token is all that the application has here. */
  get isUserOnly(): boolean {
    return !(Install.server in this.owners);
  }

  /** Discord makes a user install's replies ephemeral for a member who may not post them. */
  get forcesEphemeral(): boolean {
    const { channel, user } = this;
    return (
      this.isUserOnly && !(channel.permits(user, 'SendMessages') && channel.permits(user, 'UseExternalApps'))
    );
  }

  /** The user sees "The application did not respond". */
  get failed(): boolean {
    return !this.ack && this.#msLeft < 0;
  }

  /** Rejects when the deadline passes. */
  acknowledged(): Promise<Acknowledgement> {
    return this.#changes.until(
      () => this.ack,
      `"${this.label}" to be acknowledged`,
      Math.max(this.#msLeft, 0) + 5,
    );
  }

  /** The first message written in answer: a reply, a filled deferral, the updated message, or a follow-up. */
  reply(): Promise<Message> {
    return this.#wait(() => this.answers[0], 'a reply');
  }

  /** The first ephemeral message created in answer, however the bot got there. */
  privateReply(): Promise<Message> {
    return this.#wait(() => this.answers.find((it) => it.ephemeral && it !== this.source), 'a private reply');
  }

  followUp(index = 0): Promise<Message> {
    return this.#wait(() => this.followUps[index], 'a follow-up');
  }

  async choices(): Promise<Choice[]> {
    await this.acknowledged();
    return this.suggestions;
  }

  async #wait(look: () => Message | undefined, what: string): Promise<Message> {
    await this.acknowledged();
    return this.#changes.until(look, `${what} to "${this.label}"`);
  }

  recordAcknowledgement(type: number): void {
    this.ack = { type, afterMs: performance.now() - this.#sentAt };
    this.#changes.notify();
  }

  recordAnswer(message: Message): void {
    if (!this.answers.includes(message)) this.answers.push(message);
    this.#changes.notify();
  }

  #event(data: object): object {
    const { channel, user } = this;
    const { guild } = channel;
    const { bot, options } = this.#state;
    return {
      id: this.id,
      token: this.token,
      type: this.type,
      version: 1,
      application_id: bot.id,
      data,
      message: this.source,
      channel,
      channel_id: channel.id,
      context: channel.context,
      guild_id: guild?.id,
      guild: guild && { id: guild.id, locale: guild.locale, features: [] },
      guild_locale: guild?.locale,
      member: guild && { ...guild.memberJson(user), permissions: String(channel.permissionsOf(user)) },
      user: guild ? undefined : user,
      locale: user.locale,
      app_permissions: String(
        this.isUserOnly ? channel.permissionsOf(user) & USER_APP_PERMISSIONS : channel.permissionsOf(bot),
      ),
      attachment_size_limit: options.uploadLimitBytes,
      entitlements: [],
      authorizing_integration_owners: this.owners,
    };
  }
}
