import { randomBytes } from 'node:crypto';
import { Gateway } from './api/gateway.js';
import { Traffic } from './api/traffic.js';
import type { Attachment } from './model/attachment.js';
import type { Channel } from './model/channel.js';
import { CommandRegistry } from './model/command-registry.js';
import { Emojis } from './model/emojis.js';
import type { Guild } from './model/guild.js';
import type { Interaction } from './model/interaction.js';
import { User } from './model/user.js';
import { Signal } from './signal.js';

export interface StandInOptions {
  /** Dates ids and messages, and expires tokens and links. Deadlines and rate limits use real time. */
  clock?: { now(): number };
  /** `false` turns rate limits off; a number multiplies the length of their windows. */
  rateLimits?: boolean | number;
  /** `false` keeps no request log or edit history, and only recent interactions: for long runs. */
  record?: boolean;
  /** The shard count that `GET /gateway/bot` recommends. */
  shards?: number;
  /** How many shards may log in within 5 s: 1, as for a small bot, or 16 with rate limits off. */
  maxConcurrency?: number;
  ackDeadlineMs?: number;
  uploadLimitBytes?: number;
}

const DISCORD_EPOCH = 1_420_070_400_000;
const BOT_ID = '900000000000002048';
const UNRECORDED_INTERACTIONS_KEPT = 10_000;

/** The state that the API and the simulated users share. */
export class StandInState {
  readonly options: Required<StandInOptions>;
  readonly token = `${btoa(BOT_ID).replaceAll('=', '')}.standin.${randomBytes(20).toString('hex')}`;
  readonly users = new Map<string, User>();
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly attachments = new Map<string, Attachment>();
  /** By token. */
  readonly interactions = new Map<string, Interaction>();
  readonly changes = new Signal();
  readonly commands = new CommandRegistry(this);
  readonly emojis = new Emojis(this);
  readonly gateway = new Gateway(this);
  readonly traffic: Traffic;
  readonly bot = new User(this, '2048', BOT_ID);
  /** Fields of the application, as its owner has set them in the Developer Portal. */
  readonly portal: Record<string, unknown> = {};
  /** `http://127.0.0.1:port`, once the server listens. */
  origin = '';
  #lastId = 10n ** 17n;

  constructor(options: StandInOptions) {
    this.options = {
      clock: Date,
      rateLimits: true,
      record: true,
      shards: 1,
      maxConcurrency: options.rateLimits === false ? 16 : 1,
      ackDeadlineMs: 3000,
      uploadLimitBytes: 10 * 1024 * 1024,
      ...options,
    };
    this.traffic = new Traffic(this.options.record);
  }

  /** Whether the portal's Installation page allows this type of install. Until it is set, only servers may install. */
  supports(install: number): boolean {
    return install in ((this.portal.integration_types_config as object | undefined) ?? { 0: {} });
  }

  now(): number {
    return this.options.clock.now();
  }

  nextId(): string {
    const dated = BigInt(Math.floor(this.now()) - DISCORD_EPOCH) << 22n;
    this.#lastId = dated > this.#lastId ? dated : this.#lastId + 1n;
    return String(this.#lastId);
  }

  remember(interaction: Interaction): void {
    this.interactions.set(interaction.token, interaction);
    if (this.options.record || this.interactions.size < 2 * UNRECORDED_INTERACTIONS_KEPT) return;
    for (const token of this.interactions.keys()) {
      if (this.interactions.size <= UNRECORDED_INTERACTIONS_KEPT) return;
      this.interactions.delete(token);
    }
  }
}
