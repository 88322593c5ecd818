import { GAME, type Game, playingIndex } from '../../store/records/game.js';
import { ENTRY } from '../../store/records/share.js';
import type { Transaction } from '../../store/store.js';
import { claimAttempt } from '../attempts.js';
import { unlessDamaged } from '../damage.js';
import { createGame } from '../lifecycle.js';
import type { Refusal } from '../refusals.js';
import { findShare, takesAttempts } from '../shares.js';
import { walk } from '../walk.js';
import type { Member, Mode, World } from '../world.js';
import { entryId, recordAttempt } from './results.js';

/** A member's attempts in progress in one server. */
const MAX_UNFINISHED = 10;

export const challengeMode: Mode = {
  // Practice has the same spawns as a first attempt, so it keeps them as secret.
  async forbids(world, _reader, { deadline }, use) {
    const open = deadline !== null && world.clock.now() < deadline;
    return open && use !== 'move' ? { refusal: 'challenge-open', closesAt: deadline } : null;
  },
  onEnd: recordAttempt,
};

/** The member's attempt in progress at a post, or a new one: ranked if it is their first. Null if it has closed. */
export function attemptChallenge(
  world: World,
  member: Member,
  shareId: string,
): Promise<Game | Refusal | null> {
  const { scope, userId } = member;
  return world.store.transact(async (tx): Promise<Game | Refusal | null> => {
    const share = await findShare(tx, scope, shareId);
    if (!share || !takesAttempts(world, share)) return null;
    const id = entryId(shareId, userId);
    const entry = await tx.get(ENTRY, id);
    const latest = entry && (await unlessDamaged(tx.get(GAME, entry.gameId)));
    if (latest?.status === 'playing') return latest;
    const games = await unfinishedAttempts(world, tx, member);
    if (games.length >= MAX_UNFINISHED) return { refusal: 'too-many-attempts', games };

    const isFirst = await claimAttempt(world, tx, shareId, userId, share.closesAt);
    const { grid: start, rules, title, seed, closesAt: deadline } = share;
    const game = await createGame(world, tx, member, {
      mode: 'challenge',
      contestId: shareId,
      start,
      rules,
      title,
      seed,
      deadline,
    });
    const blank = { shareId, userId, firstGameId: isFirst ? game.id : null, result: null, wipedAt: null };
    tx.put(ENTRY, id, { ...(entry ?? blank), gameId: game.id });
    return game;
  });
}

async function unfinishedAttempts(world: World, tx: Transaction, member: Member): Promise<Game[]> {
  const games = [];
  for await (const { id } of walk(world.store, playingIndex(member.scope, member.userId))) {
    const game = await unlessDamaged(tx.get(GAME, id));
    if (game?.mode === 'challenge' && game.status === 'playing') games.push(game);
  }
  return games;
}
