import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Analysis } from '../coach/analyse.js';
import type { Grid } from '../engine/grid.js';
import type { Game } from '../store/records/game.js';
import type { Reader } from '../store/store.js';
import { alreadyEnded, couldRank, findGame } from './access.js';
import { saveGame } from './lifecycle.js';
import { isRefusal, type Refusal } from './refusals.js';
import type { GameService, Member } from './service.js';
import { gameInProgress, shelvedGames } from './shelf.js';
import { type GameView, transactForView, viewOf } from './views.js';

export interface CoachingWanted {
  /** Null is the member's current game. */
  readonly gameId: string | null;
  /** The player has agreed that the game will no longer rank. */
  readonly confirmed: boolean;
}

/** The game to give a hint for. This marks nothing, so the player can still be asked first. */
export async function gameToHint(
  service: GameService,
  member: Member,
  wanted: CoachingWanted,
): Promise<GameView | Refusal> {
  const game = await findGame(service, service.store, member, wanted.gameId, 'hint');
  if (isRefusal(game)) return game;
  if (game.status !== 'playing') return alreadyEnded(game);
  return (await checkHelp(service.store, member, game, game.position.grid, wanted)) ?? viewOf(game);
}

/** Weighs the moves in a game that `gameToHint` gave, and marks it as assisted. */
export async function giveHint(
  service: GameService,
  member: Member,
  game: GameView,
): Promise<{ game: GameView; analysis: Analysis } | Refusal> {
  const { workers } = service;
  const { grid } = game.position;
  const analysis = await workers.run('hint', {
    grid,
    rules: game.rules,
    weights: await workers.weightsFor(grid),
  });
  const helped = await recordHelp(service, member, game, 'hint');
  return isRefusal(helped) ? helped : { game: helped, analysis };
}

/** Gives the reason if advice on this grid of the game would be unfair, or needs the player's consent. */
export async function checkHelp(
  reader: Reader,
  member: Member,
  game: Game,
  grid: Grid,
  { confirmed }: CoachingWanted,
): Promise<Refusal | null> {
  if (await copiesRankedGame(reader, member, game, grid)) return { refusal: 'ranked-copy' };
  const needsConsent = !confirmed && game.status === 'playing' && couldRank(game);
  return needsConsent ? { refusal: 'would-unrank', game: viewOf(game) } : null;
}

/**
 * Marks a game in progress as assisted. Call it when the help is ready and before showing it: then help that
 * fails costs nothing, and none is seen unmarked. `seen` is the game that the help was worked out for.
 */
export function recordHelp(
  service: GameService,
  member: Member,
  seen: GameView,
  action: 'hint' | 'review',
): Promise<GameView | Refusal> {
  return transactForView(service, async (tx): Promise<Game | Refusal> => {
    const game = await findGame(service, tx, member, seen.id, action);
    if (isRefusal(game)) return game;
    if (game.status !== 'playing') return action === 'hint' ? alreadyEnded(game) : game;
    if (action === 'hint' && gridDigest(game.position.grid) !== gridDigest(seen.position.grid)) {
      return { refusal: 'hint-overtaken' };
    }
    return game.assisted ? game : saveGame(service, tx, { ...game, assisted: true });
  });
}

/** Tells one grid from another, in few enough characters for a button's id. */
export function gridDigest(grid: Grid): string {
  return createHash('sha256').update(grid.join()).digest('hex').slice(0, 8);
}

/** Advice on a copy of a ranked game would help in that game too, without marking it. */
async function copiesRankedGame(reader: Reader, member: Member, copy: Game, grid: Grid): Promise<boolean> {
  if (copy.origin === 'usual') return false;
  const games = [await gameInProgress(reader, member), ...(await shelvedGames(reader, member))];
  return games.some(
    (game) =>
      game && couldRank(game) && game.position.moves > 0 && isDeepStrictEqual(game.position.grid, grid),
  );
}
