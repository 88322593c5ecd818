import type { APIApplicationCommandBasicOption, APIApplicationCommandOptionChoice } from 'discord.js';
import type { BoardProblem } from '../engine/board-file/problem.js';
import type { Notice, Notices } from '../games/front-end.js';
import type { Membership } from '../games/privacy/membership.js';
import type { Refusal } from '../games/refusals.js';
import type { GameService } from '../games/service.js';
import type { Turn } from '../games/turns.js';
import type { Log } from '../ops/log.js';
import type { Metrics } from '../ops/metrics.js';
import type { DiscordApi } from './api.js';
import type { Directory } from './directory.js';
import type { TileEmojis } from './emojis.js';
import type { Presenter } from './presenter/presenter.js';
import type { View } from './presenter/view.js';
import type { Request } from './request.js';
import type { Answer } from './responder.js';

declare module '../games/refusals.js' {
  interface RefusalDetails {
    'old-board': { mode: string; gameId: string; isPrivate: boolean };
    'two-boards': None;
    'size-mismatch': { size: number; side: number };
    'bad-board': { problem: BoardProblem; fileName: string | null };
    'no-board-here': None;
    'several-boards': None;
    'file-missing': { fileName: string };
    'file-too-big': { fileName: string; limit: number };
    'download-failed': { fileName: string; cause: 'timeout' | 'network' | 'busy' | number };
    'not-moderator': None;
    'not-manager': None;
    'server-install-only': None;
    'replies-private': None;
    'unknown-control': None;
    'modal-too-late': None;
    'coach-busy': None;
  }
}

/** What every handler is given. */
export interface Dependencies {
  readonly service: GameService;
  readonly presenter: Presenter;
  readonly api: DiscordApi;
  readonly directory: Directory;
  readonly membership: Membership;
  readonly emojis: TileEmojis;

  readonly log: Log;
  readonly metrics: Metrics;
}

/**
 * Who may use a route. `members` is whoever is not blocked, and `server-members` the same outside the bot's direct
 * messages. `moderators` have Manage Messages or the moderator role; `managers` may have Manage Server instead.
 * Those two need a server install.
 */
export type Access = 'anyone' | 'members' | 'server-members' | 'moderators' | 'managers';

export interface Route {
  readonly name: string;
  /** `members` by default. */
  readonly access?: Access;
  /**
   * How a slow run is acknowledged, unless its `private` option is on. A handler that learns better calls
   * `request.respond.expect`. A control that may end by updating its own message must say `update`.
   */
  readonly answers: Answer;
  /** It answers by redrawing a board, so the member's language is looked up only if it fails. */
  readonly isMove?: boolean;
  /**
   * The member's next event waits until this starts to answer, so slow work should `defer` first.
   * It either answers, or returns a refusal for the router to put into words.
   */
  readonly run: (request: Request, deps: Dependencies, turn: Turn) => Promise<Refusal | void>;
}

/** A slash command (`tetris`), a subcommand (`2048 start`), or an entry in the message menu. */
export interface Command extends Route {
  /** A message id, as are the options' descriptions. For a menu entry it is the label, and `name` is its English. */
  readonly description: string;
  readonly inMessageMenu?: boolean;
  readonly options?: APIApplicationCommandBasicOption[];
  readonly suggest?: (request: Request, deps: Dependencies) => Promise<APIApplicationCommandOptionChoice[]>;
}

/** A part of the bot: everything that it adds to the routing tables. */
export interface Feature {
  readonly commands?: readonly Command[];
  /** Buttons, select menus and modals, by the name that starts their `custom_id`. */
  readonly controls?: readonly Route[];
  /** By a display's `view`. A game's is its mode's name. */
  readonly views?: Readonly<Record<string, View>>;
  /** How each type of notice is posted. One that throws is tried again later. */
  readonly notices?: {
    readonly [Type in keyof Notices]?: (notice: Notice<Type>, deps: Dependencies) => Promise<void>;
  };
}
