import { ChannelType, GatewayIntentBits, PermissionFlagsBits } from 'discord.js';
import {
  applyOverwrites,
  DM_APP_PERMISSIONS,
  type Overwrite,
  type Permission,
  toBits,
} from '../rules/permissions.js';
import type { StandInState } from '../state.js';
import type { Guild } from './guild.js';
import type { Message } from './message.js';
import { Role } from './role.js';
import type { User } from './user.js';

const INTENTS = {
  messages: [GatewayIntentBits.GuildMessages, GatewayIntentBits.DirectMessages],
  reactions: [GatewayIntentBits.GuildMessageReactions, GatewayIntentBits.DirectMessageReactions],
} as const;

/** A server's text channel, a public thread, a user's DM with the bot, or a DM among people. */
export class Channel {
  readonly #state: StandInState;
  readonly #overwrites = new Map<string, Overwrite>();
  readonly id: string;
  readonly name: string;
  readonly guild: Guild | undefined;
  readonly recipient: User | undefined;
  /** The people in a group DM, or the two in a DM that the bot has no part in. */
  readonly participants: readonly User[] | undefined;
  readonly parent: Channel | undefined;
  readonly messagesById = new Map<string, Message>();
  archived = false;
  locked = false;
  deleted = false;

  constructor(state: StandInState, name: string, owner: Guild | User | User[], parent?: Channel) {
    this.#state = state;
    this.id = state.nextId();
    this.name = name;
    this.guild = 'members' in owner ? owner : undefined;
    this.recipient = 'members' in owner || Array.isArray(owner) ? undefined : owner;
    this.participants = Array.isArray(owner) ? owner : undefined;
    this.parent = parent;
    state.channels.set(this.id, this);
  }

  get type(): number {
    if (!this.guild) return (this.participants?.length ?? 0) > 2 ? ChannelType.GroupDM : ChannelType.DM;
    return this.parent ? ChannelType.PublicThread : ChannelType.GuildText;
  }

  /** Discord's interaction context: 0 a server, 1 the bot's DM, 2 any other DM. */
  get context(): 0 | 1 | 2 {
    if (this.guild) return 0;
    return this.participants ? 2 : 1;
  }

  /** The bot's DM counts, unless its user knows the application only by their own install. */
  get hasServerInstall(): boolean {
    const { guild, recipient } = this;
    if (!recipient) return guild?.hasCommands ?? false;
    const servers = this.#state.guilds.values();
    return !recipient.hasApp || [...servers].some((it) => it.hasBot && it.members.has(recipient));
  }

  /** Oldest first, with everyone's ephemeral messages and without deleted ones. */
  get messages(): Message[] {
    return [...this.messagesById.values()];
  }

  get publicMessages(): Message[] {
    return this.messages.filter((message) => !message.ephemeral);
  }

  seenBy(user: User): Message[] {
    return this.messages.filter((message) => message.isVisibleTo(user));
  }

  permissionsOf(user: User): bigint {
    if (this.parent) return this.parent.permissionsOf(user);
    if (!this.guild) return DM_APP_PERMISSIONS;
    const base = this.guild.permissionsOf(user);
    const exempt = base & PermissionFlagsBits.Administrator || !this.guild.members.has(user);
    if (exempt || this.#overwrites.size === 0) return base;
    return applyOverwrites(base, this.#overwrites, [[this.guild.id], this.guild.roleIdsOf(user), [user.id]]);
  }

  permits(user: User, permission: Permission): boolean {
    if (!this.guild) {
      const isIn = user.isBot
        ? this.hasServerInstall
        : (this.participants ?? [this.recipient]).includes(user);
      return isIn && permission !== 'ManageMessages';
    }
    const name = permission === 'SendMessages' && this.parent ? 'SendMessagesInThreads' : permission;
    const needed = PermissionFlagsBits.ViewChannel | PermissionFlagsBits[name];
    return (this.permissionsOf(user) & needed) === needed;
  }

  isLockedFor(user: User): boolean {
    return this.locked && !this.permits(user, 'ManageThreads');
  }

  allow(who: User | Role, ...permissions: Permission[]): void {
    this.#overwrite(who, toBits(permissions), 0n);
  }

  deny(who: User | Role, ...permissions: Permission[]): void {
    this.#overwrite(who, 0n, toBits(permissions));
  }

  #overwrite(who: User | Role, allow: bigint, deny: bigint): void {
    if (this.parent || !this.guild)
      throw new Error("Only a server's channel has overwrites; a thread uses its parent's");
    const old = this.#overwrites.get(who.id) ?? { allow: 0n, deny: 0n };
    this.#overwrites.set(who.id, {
      id: who.id,
      type: who instanceof Role ? 0 : 1,
      allow: (old.allow & ~deny) | allow,
      deny: (old.deny & ~allow) | deny,
    });
    this.guild.announce('CHANNEL_UPDATE', () => this);
  }

  setThreadState(change: { archived?: boolean; locked?: boolean }): void {
    if (!this.parent) throw new Error(`#${this.name} is not a thread`);
    this.archived = change.archived ?? this.archived;
    this.locked = change.locked ?? this.locked;
    this.guild?.announce('THREAD_UPDATE', () => this);
  }

  /** Any new activity reopens an archived thread. */
  wake(): void {
    if (this.archived) this.setThreadState({ archived: false });
  }

  delete(): void {
    const siblings = this.guild?.channels ?? [];
    for (const thread of siblings.filter(({ parent }) => parent === this)) thread.delete();
    siblings.splice(siblings.indexOf(this), 1);
    this.deleted = true;
    for (const message of this.messages) message.deleted = true;
    this.messagesById.clear();
    this.#state.channels.delete(this.id);
    this.guild?.announce(this.parent ? 'THREAD_DELETE' : 'CHANNEL_DELETE', () => this);
  }

  /** Tells the bot of something in this channel, if it can see the channel and asked for such events. */
  announce(event: string, topic: keyof typeof INTENTS, data: () => object): void {
    this.#state.changes.notify();
    if (!this.permits(this.#state.bot, 'ViewChannel')) return;
    const intent = INTENTS[topic][this.guild ? 0 : 1];
    this.#state.gateway.dispatch(event, this.guild, intent, () => ({
      ...data(),
      channel_id: this.id,
      guild_id: this.guild?.id,
    }));
  }

  toJSON(): object {
    const { id, type, name, guild, parent, archived, locked } = this;
    if (!guild) return { id, type, recipients: this.participants ?? [this.recipient] };
    const common = { id, type, name, guild_id: guild.id, parent_id: parent?.id ?? null, flags: 0 };
    if (parent) {
      const archive_timestamp = new Date(this.#state.now()).toISOString();
      return {
        ...common,
        thread_metadata: { archived, locked, auto_archive_duration: 1440, archive_timestamp },
      };
    }
    const permission_overwrites = [...this.#overwrites.values()].map((overwrite) => ({
      ...overwrite,
      allow: String(overwrite.allow),
      deny: String(overwrite.deny),
    }));
    return { ...common, position: 0, nsfw: false, permission_overwrites };
  }
}
