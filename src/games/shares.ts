import type { Grid } from '../engine/grid.js';
import { gameOver } from '../engine/moves.js';
import { DM_SCOPE, scopeOf } from '../store/records/common.js';
import { SHARE, type Share, sharesIndex } from '../store/records/share.js';
import type { Reader, Transaction } from '../store/store.js';
import { findGame, readInScope } from './access.js';
import { unlessDamaged } from './damage.js';
import { touch } from './displays.js';
import { startOf } from './history.js';
import { newId, newSeed } from './ids.js';
import { readJob, scheduleJob } from './jobs.js';
import { isRefusal, type Refusal } from './refusals.js';
import { DAY, MINUTE } from './time.js';
import type { Member, World } from './world.js';

export const SHARE_JOB = 'share';

const OPEN_FOR = 30 * DAY;
const KEPT_AFTER_CLOSING = 30 * DAY;
/** A member's posts in one server; the oldest is retired. Its message holds the board, so it can still be played. */
const MAX_SHARES = 25;
/** Time for a retired post's message to say that it has closed. */
const KEPT_AFTER_RETIRING = 10 * MINUTE;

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
  const createdAt = world.clock.now();
  const isChallenge = member.scope !== DM_SCOPE && !gameOver(board.grid);
  const share: Share = {
    ...board,
    id: newId(member.scope),
    ownerId: member.userId,
    seed: newSeed(),
    createdAt,
    closesAt: createdAt + (isChallenge ? OPEN_FOR : 0),
    stage: isChallenge ? 'open' : 'closed',
  };
  return world.store.transact(async (tx) => {
    await makeRoom(world, tx, share);
    tx.put(SHARE, share.id, share);
    await scheduleJob(tx, SHARE_JOB, share.id, nextChange(share));
    return share;
  });
}

/** By an id that came from a button or a message in this scope. */
export function findShare(reader: Reader, scope: string, shareId: string): Promise<Share | undefined> {
  return readInScope(reader, SHARE, scope, shareId);
}

export function takesAttempts(world: World, { stage, closesAt }: Share): boolean {
  return stage === 'open' && world.clock.now() < closesAt;
}

/** Takes the sharer's name and words off a post, which goes on for the others. */
export async function disownShare(world: World, tx: Transaction, share: Share): Promise<void> {
  const anonymous = { ...share, ownerId: null, title: null };
  if (share.stage !== 'retiring') await makeRoom(world, tx, anonymous);
  tx.put(SHARE, share.id, anonymous);
  await touch(world, tx, share.id);
}

/** Deletes a post's record at once, and everyone's entries soon after. Any other id is passed over. */
export async function removeShare(world: World, tx: Transaction, shareId: string): Promise<void> {
  tx.delete(SHARE, shareId);
  if (await readJob(tx, SHARE_JOB, shareId)) await scheduleJob(tx, SHARE_JOB, shareId, world.clock.now());
}

/** When a post closes or, once it has, when it is forgotten. */
export function nextChange({ stage, closesAt }: Share): number {
  return closesAt + { open: 0, closed: KEPT_AFTER_CLOSING, retiring: KEPT_AFTER_RETIRING }[stage];
}

/** Retires the owner's oldest posts, so that this one fits their allowance. */
async function makeRoom(world: World, tx: Transaction, { id, ownerId }: Share): Promise<void> {
  const surplus = await world.store.range(sharesIndex(scopeOf(id), ownerId), {
    descending: true,
    offset: MAX_SHARES - 1,
    limit: MAX_SHARES,
  });
  for (const hit of surplus) {
    const old = await unlessDamaged(tx.get(SHARE, hit.id));
    if (old) {
      const retired: Share = {
        ...old,
        stage: 'retiring',
        closesAt: Math.min(old.closesAt, world.clock.now()),
      };
      tx.put(SHARE, old.id, retired);
      await touch(world, tx, old.id);
      await scheduleJob(tx, SHARE_JOB, old.id, world.clock.now());
    }
  }
}
