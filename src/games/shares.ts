import type { Grid } from '../engine/grid.js';
import { gameOver } from '../engine/moves.js';
import { scopeOf } from '../store/records/common.js';
import { SHARE, type Share } from '../store/records/share.js';
import type { Reader } from '../store/store.js';
import { findGame } from './access.js';
import { startOf } from './history.js';
import { newId } from './ids.js';
import { isRefusal, type Refusal } from './refusals.js';
import type { Member, World } from './world.js';

export type SharedBoard = Pick<Share, 'grid' | 'rules' | 'title'>;

export const POSITIONS = ['current', 'start'] as const;

/** A position of the member's game, without its seed. */
export async function boardOfGame(
  world: World,
  member: Member,
  gameId: string | null,
  position: (typeof POSITIONS)[number],
): Promise<SharedBoard | Refusal> {
  const game = await findGame(world, world.store, member, gameId, 'share');
  if (isRefusal(game)) return game;
  const grid: Grid = position === 'start' ? await startOf(world.store, game) : game.position.grid;
  return { grid, rules: game.rules, title: game.title };
}

export function shareBoard(world: World, member: Member, board: SharedBoard): Promise<Share> {
  const share = { ...board, id: newId(member.scope), ownerId: member.userId, createdAt: world.clock.now() };
  return world.store.transact(async (tx) => {
    tx.put(SHARE, share.id, share);
    return share;
  });
}

/** A shared board that can be played, by an id that came from a button in this scope. */
export async function findShare(reader: Reader, scope: string, shareId: string): Promise<Share | Refusal> {
  const share = scopeOf(shareId) === scope ? await reader.get(SHARE, shareId) : undefined;
  if (!share) return { refusal: 'share-gone' };
  return gameOver(share.grid) ? { refusal: 'dead-board' } : share;
}
