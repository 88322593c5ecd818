import type { APIApplicationCommandBasicOption, APIApplicationCommandOptionChoice } from 'discord.js';
import type { Refusal } from '../games/refusals.js';
import type { World } from '../games/world.js';
import type { Log } from '../ops/log.js';
import type { Metrics } from '../ops/metrics.js';
import type { Job } from '../store/records/job.js';
import type { Workers } from '../workers/pool.js';
import type { DiscordApi } from './api.js';
import type { Limits } from './limits.js';
import type { Presenter } from './presenter/presenter.js';
import type { View } from './presenter/view.js';
import type { Request } from './request.js';
import type { Answer } from './responder.js';

/** All that a handler is handed. */
export interface Services {
  readonly world: World;
  readonly presenter: Presenter;
  readonly api: DiscordApi;
  readonly workers: Workers;
  readonly limits: Limits;
  readonly log: Log;
  readonly metrics: Metrics;
}

/**
 * Who may use a route. `members` is whoever is not blocked, and `server-members` the same outside direct
 * messages. `moderators` have Manage Messages or the moderator role; `managers` may have Manage Server instead.
 */
export type Access = 'anyone' | 'members' | 'server-members' | 'moderators' | 'managers';

export interface Route {
  readonly name: string;
  /** `members` by default. */
  readonly access?: Access;
  /**
   * How a slow run is acknowledged, unless its `private` option is on. A handler that learns better calls
   * `request.respond.expect`.
   */
  readonly answers: Answer;
  /**
   * Runs in the member's turn, which lasts until it starts to answer: slow work should `defer` first.
   * It either answers, or returns a refusal for the router to put into words.
   */
  readonly run: (request: Request, services: Services) => Promise<Refusal | void>;
}

/** A slash command (`tetris`), a subcommand (`2048 start`), or with no description a message-menu entry. */
export interface Command extends Route {
  readonly description?: string;
  readonly options?: APIApplicationCommandBasicOption[];
  readonly suggest?: (request: Request, services: Services) => Promise<APIApplicationCommandOptionChoice[]>;
}

/** A part of the bot: everything that it adds to the routing tables. */
export interface Feature {
  readonly commands?: readonly Command[];
  /** Buttons and select menus, by the name that starts their `custom_id`. */
  readonly controls?: readonly Route[];
  /** By a display's `view`. A game's is its mode's name. */
  readonly views?: Readonly<Record<string, View>>;
  /** By a job's type. A job runs at least once; one that throws runs again later. */
  readonly jobs?: Readonly<Record<string, (job: Job, services: Services) => Promise<void>>>;
  readonly modes?: World['modes'];
}
