import type { Game } from '../../store/records/game.js';
import { ENTRY, type Entry, resultsIndex, resultsOfIndex, SHARE } from '../../store/records/share.js';
import type { Reader, Transaction } from '../../store/store.js';
import { unlessDamaged } from '../damage.js';
import { touch } from '../displays.js';
import { walk } from '../walk.js';
import type { Member, World } from '../world.js';

const SHOWN = 5;

export interface PostScores {
  readonly total: number;
  readonly best: readonly { userId: string; score: number; moves: number }[];
}

export function entryId(shareId: string, userId: string): string {
  return `${shareId}.${userId}`;
}

/** The owner's entry, if this game is the attempt that ranks. */
export async function rankedEntry(reader: Reader, game: Game): Promise<Entry | null> {
  const { id, contestId, ownerId } = game;
  if (contestId === null || ownerId === null) return null;
  const entry = await reader.get(ENTRY, entryId(contestId, ownerId));
  return entry?.firstGameId === id ? entry : null;
}

export async function recordAttempt(world: World, tx: Transaction, game: Game): Promise<void> {
  const { score, moves } = game.position;
  const entry = await rankedEntry(tx, game);
  if (!entry || game.status === 'reset' || game.assisted || moves === 0) return;
  await saveEntry(world, tx, { ...entry, result: { score, moves } });
}

export async function readPostScores(world: World, reader: Reader, shareId: string): Promise<PostScores> {
  const hits = await world.store.range(resultsIndex(shareId), { descending: true, limit: SHOWN });
  const entries = await Promise.all(hits.map(({ id }) => unlessDamaged(reader.get(ENTRY, id))));
  return {
    total: hits.length < SHOWN ? hits.length : await world.store.count(resultsIndex(shareId)),
    best: entries.flatMap((entry) => (entry?.result ? [{ userId: entry.userId, ...entry.result }] : [])),
  };
}

/** Takes a member's results off the server's posts, and returns how many. */
export function wipeResults(world: World, tx: Transaction, member: Member): Promise<number> {
  return changeResults(world, tx, member, ({ wipedAt }) => wipedAt === null, world.clock.now());
}

/** Puts back the results wiped since then, and returns how many. */
export function restoreResults(
  world: World,
  tx: Transaction,
  member: Member,
  since: number,
): Promise<number> {
  return changeResults(world, tx, member, ({ wipedAt }) => wipedAt !== null && wipedAt >= since, null);
}

export async function deleteEntry(world: World, tx: Transaction, entry: Entry): Promise<void> {
  tx.delete(ENTRY, entryId(entry.shareId, entry.userId));
  await redrawPost(world, tx, entry.shareId);
}

async function changeResults(
  world: World,
  tx: Transaction,
  { scope, userId }: Member,
  applies: (entry: Entry) => boolean,
  wipedAt: number | null,
): Promise<number> {
  let count = 0;
  for await (const { id } of walk(world.store, resultsOfIndex(scope, userId))) {
    const entry = await unlessDamaged(tx.get(ENTRY, id));
    if (entry && applies(entry)) {
      await saveEntry(world, tx, { ...entry, wipedAt });
      count++;
    }
  }
  return count;
}

async function saveEntry(world: World, tx: Transaction, entry: Entry): Promise<void> {
  tx.put(ENTRY, entryId(entry.shareId, entry.userId), entry);
  await redrawPost(world, tx, entry.shareId);
}

async function redrawPost(world: World, tx: Transaction, shareId: string): Promise<void> {
  const share = await unlessDamaged(tx.get(SHARE, shareId));
  if (!share) return;
  // The post is drawn from an index, which no transaction guards. A new revision tells one that its frame is old.
  tx.put(SHARE, shareId, share);
  await touch(world, tx, shareId);
}
