import type { Grid } from '../../engine/grid.js';
import { isCopyOfAny } from '../../engine/likeness.js';
import { isKey, type Key } from '../../engine/moves.js';
import type { RuleName } from '../../engine/rules.js';
import { couldRank, findGame } from '../access.js';
import { gridDigest } from '../coaching.js';
import { positionWithin, stretchAt } from '../history.js';
import { isRefusal, type Refusal } from '../refusals.js';
import type { GameService, Member } from '../service.js';
import { guardedGrids } from './fair-play.js';
import { transitionAt } from './grading.js';
import { findReview } from './stored-reviews.js';

/** Names a move in few enough characters for a button. */
export interface MoveAddress {
  /** A game's id, or a stored review's. */
  readonly sourceId: string;
  readonly move: number;
  /** Of the grid that the move was played from. */
  readonly digest: string;
}

/** A position in which to find a better move than `played`. Trying one starts no game and changes none. */
export interface Exercise extends MoveAddress {
  readonly rules: RuleName;
  readonly grid: Grid;
  readonly played: Key;
}

type PlayedMove = Pick<Exercise, 'rules' | 'grid' | 'played'>;

const OUTDATED: Refusal = { refusal: 'review-outdated' };

/** `guarded` saves reading `guardedGrids` again for each of many exercises. */
export async function findExercise(
  service: GameService,
  member: Member,
  address: MoveAddress,
  guarded?: readonly Grid[],
): Promise<Exercise | Refusal> {
  if (!Number.isInteger(address.move) || address.move < 1) return OUTDATED;
  const found =
    (await moveOfGame(service, member, address)) ?? (await moveOfReview(service, member, address));
  if (isRefusal(found)) return found;
  if (gridDigest(found.grid) !== address.digest) return OUTDATED;
  const isGuarded = isCopyOfAny(found.grid, guarded ?? (await guardedGrids(service, member)));
  return isGuarded ? { refusal: 'ranked-copy' } : { ...address, ...found };
}

/** Null if there is no such game. */
async function moveOfGame(
  service: GameService,
  member: Member,
  { sourceId, move }: MoveAddress,
): Promise<PlayedMove | Refusal | null> {
  const game = await findGame(service, service.store, member, sourceId, 'share');
  if (isRefusal(game)) return game.refusal === 'game-gone' ? null : game;
  // A review would have marked such a game, so the address did not come from one.
  if (game.status === 'playing' && couldRank(game)) return { refusal: 'ranked-copy' };
  const stretch = await stretchAt(service.store, game, move - 1);
  const played = stretch.keys.charAt(move - 1 - stretch.from.moves);
  if (!isKey(played)) return OUTDATED;
  return { rules: game.rules, grid: (await positionWithin(game, stretch, move - 1)).grid, played };
}

async function moveOfReview(
  service: GameService,
  member: Member,
  { sourceId, move }: MoveAddress,
): Promise<PlayedMove | Refusal> {
  const review = await findReview(service, service.store, member, sourceId);
  if (isRefusal(review)) return review;
  const found = await transitionAt(review.recording, move);
  return found
    ? { rules: review.recording.rules, grid: found.before.grid, played: found.move.key }
    : OUTDATED;
}
