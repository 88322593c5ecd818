import type AsyncLock from 'async-lock';
import type { Game, ModeName } from '../store/records/game.js';
import type { Reader, Store, Transaction } from '../store/store.js';
import type { Refusal } from './refusals.js';

export interface Clock {
  now(): number;
}

/** A person in one server, or in their direct messages. */
export interface Member {
  readonly scope: string;
  readonly userId: string;
}

/** What sets a way of playing apart from a solo game. Hooks run inside the change's own transaction. */
export interface Mode {
  /** Anyone may move the board, not just its owner. */
  readonly everyoneMoves?: boolean;
  /** Why this may not be done with the game now, if it may not. */
  readonly forbids?: (world: World, reader: Reader, game: Game, use: Use) => Promise<Refusal | null>;
  /** After a move that changed the grid, and before `onEnd` if it was the last. */
  readonly onMove?: (world: World, tx: Transaction, game: Game, mover: Member) => Promise<void>;
  /** After any ending, a moderator's reset included. `playedAt` is when the game last changed before it. */
  readonly onEnd?: (world: World, tx: Transaction, game: Game, playedAt: number) => Promise<void>;
}

export type Use = 'move' | 'undo' | 'hint' | 'share' | 'review' | 'show';

/** All that the games layer is handed. */
export interface World {
  readonly store: Store;
  readonly clock: Clock;
  readonly modes: Partial<Record<ModeName, Mode>>;
  /** Keeps changes to one game in arrival order, when several people make them. */
  readonly locks: AsyncLock;
  /** Told after each commit that changed what a message shows. */
  readonly onStale: (subjectId: string, committed: Reader) => void;
}
