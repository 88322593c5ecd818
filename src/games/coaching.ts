import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Grid } from '../engine/grid.js';
import type { Game, Stretch } from '../store/records/game.js';
import type { Reader } from '../store/store.js';
import { couldRank, findGame } from './access.js';
import { positionAfter, stretchesSince } from './history.js';
import { saveGame } from './lifecycle.js';
import { isRefusal, type Refusal } from './refusals.js';
import { gameInProgress, shelvedGames } from './solo.js';
import type { Member, World } from './world.js';

/** A review or a replay covers a game's last moves: this many, and fewer on a large board. */
const MAX_STUDIED_MOVES = 20_000;
const MAX_STUDIED_CELLS = 4_000_000;

export interface CoachingWanted {
  /** Null is the member's current game. */
  readonly gameId: string | null;
  /** The player has agreed that the game will no longer rank. */
  readonly confirmed: boolean;
}

export interface Study {
  readonly game: Game;
  /** The moves to go through, in order. None is empty. */
  readonly stretches: readonly [Stretch, ...Stretch[]];
}

/** The game to give a hint for. Marks nothing: `recordHelp` does, once there is a hint to give. */
export async function gameToHint(
  world: World,
  member: Member,
  wanted: CoachingWanted,
): Promise<Game | Refusal> {
  const game = await findGame(world, world.store, member, wanted.gameId, 'hint');
  if (isRefusal(game)) return game;
  if (game.status !== 'playing') return { refusal: 'ended', game };
  if (await copiesRankedGame(world.store, member, game, game.position.grid))
    return { refusal: 'ranked-copy' };
  return needsConsent(game, wanted) ? { refusal: 'would-unrank', game } : game;
}

/** The moves to review or replay. Like `gameToHint`, it marks nothing. */
export function gameToStudy(world: World, member: Member, wanted: CoachingWanted): Promise<Study | Refusal> {
  return world.store.transact(async (tx): Promise<Study | Refusal> => {
    const game = await findGame(world, tx, member, wanted.gameId, 'review');
    if (isRefusal(game)) return game;
    const { grid, moves } = game.position;
    const most = Math.min(MAX_STUDIED_MOVES, Math.floor(MAX_STUDIED_CELLS / grid.length));
    const [first, ...rest] = await stretchesSince(tx, game, moves - most);
    if (first === undefined) return { refusal: 'nothing-to-review' };
    if (await copiesRankedGame(tx, member, game, first.from.grid)) return { refusal: 'ranked-copy' };
    return needsConsent(game, wanted)
      ? { refusal: 'would-unrank', game }
      : { game, stretches: [first, ...rest] };
  });
}

/**
 * Marks a game in progress as assisted. Call it when the help is ready and before showing it: then help that
 * fails costs nothing, and none is seen unmarked. `seen` is the game that the help was worked out for.
 */
export function recordHelp(
  world: World,
  member: Member,
  seen: Game,
  use: 'hint' | 'review',
): Promise<Game | Refusal> {
  return world.store.transact(async (tx): Promise<Game | Refusal> => {
    const game = await findGame(world, tx, member, seen.id, use);
    if (isRefusal(game)) return game;
    if (game.status !== 'playing') return use === 'hint' ? { refusal: 'ended', game } : game;
    if (use === 'hint' && gridDigest(game.position.grid) !== gridDigest(seen.position.grid)) {
      return { refusal: 'hint-overtaken' };
    }
    return game.assisted ? game : saveGame(world, tx, { ...game, assisted: true });
  });
}

/** The grid that a move was played from, unless an undo has since made it another than the one reviewed. */
export async function gridToRetry(
  world: World,
  member: Member,
  wanted: { readonly gameId: string; readonly move: number; readonly digest: string },
): Promise<{ game: Game; grid: Grid } | Refusal> {
  const game = await findGame(world, world.store, member, wanted.gameId, 'review');
  if (isRefusal(game)) return game;
  const before = wanted.move - 1;
  const reached = Number.isInteger(before) && before >= 0 && before <= game.position.moves;
  const grid = reached ? (await positionAfter(world.store, game, before)).grid : null;
  return grid && gridDigest(grid) === wanted.digest ? { game, grid } : { refusal: 'review-outdated' };
}

/** Tells one grid from another, in few enough characters for a button's id. */
export function gridDigest(grid: Grid): string {
  return createHash('sha256').update(grid.join()).digest('hex').slice(0, 8);
}

/** Play this board copies a game in two taps, and advice on the copy would be advice on the game, unmarked. */
async function copiesRankedGame(reader: Reader, member: Member, copy: Game, grid: Grid): Promise<boolean> {
  if (copy.origin === 'usual') return false;
  const games = [await gameInProgress(reader, member), ...(await shelvedGames(reader, member))];
  return games.some(
    (game) =>
      game && couldRank(game) && game.position.moves > 0 && isDeepStrictEqual(game.position.grid, grid),
  );
}

function needsConsent(game: Game, { confirmed }: CoachingWanted): boolean {
  return !confirmed && game.status === 'playing' && couldRank(game);
}
