import { GAME, resetIndex } from '../../store/records/game.js';
import { wipesIndex } from '../../store/records/score.js';
import { unlessDamaged } from '../damage.js';
import { reopenGame } from '../lifecycle.js';
import { sumOverModes } from '../modes/mode.js';
import { readPlayer, updatePlayer } from '../players.js';
import type { GameService, Member } from '../service.js';
import { gameInProgress, makeCurrent } from '../shelf.js';
import { audit } from './audit.js';
import { RESTORE_WINDOW, undoWipe } from './wipes.js';

export interface Restored {
  readonly games: number;
  readonly scores: number;
}

/** Puts a member's recently reset solo games back in play, and their wiped scores back on the leaderboards. */
export async function restoreMember(
  service: GameService,
  moderator: Member,
  targetId: string,
): Promise<Restored> {
  const member = { scope: moderator.scope, userId: targetId };
  const recent = { min: service.clock.now() - RESTORE_WINDOW, limit: 100 };
  const hits = await service.store.range(resetIndex(member.scope, targetId), recent);
  const wipes = await service.store.range(wipesIndex(member.scope, targetId), recent);
  return service.store.transact(async (tx) => {
    const found = await Promise.all(hits.map(({ id }) => unlessDamaged(tx.get(GAME, id))));
    const games = found
      .filter((game) => game !== undefined)
      .filter((game) => game.status === 'reset' && game.mode === 'solo')
      .sort((a, b) => a.createdAt - b.createdAt);
    const { currentId } = await readPlayer(tx, member);
    const wasCurrent = games.find(({ id }) => id === currentId) ?? games.at(-1);
    const returning = (await gameInProgress(tx, member)) ? undefined : wasCurrent;
    for (const game of games) {
      const resumed =
        game === returning ? await makeCurrent(service, tx, member, game) : { ...game, shelved: true };
      await reopenGame(service, tx, { ...resumed, last: { type: 'resumed' } });
      if (resumed.shelved)
        await updatePlayer(tx, member, ({ shelvedIds }) => ({ shelvedIds: [...shelvedIds, game.id] }));
    }
    let scores = await sumOverModes(service, (mode) =>
      mode.results?.restore(service, tx, member, recent.min),
    );
    for (const { id } of wipes) scores += await undoWipe(service, tx, member, id);
    if (games.length + scores > 0) await audit(service, tx, moderator, { action: 'restore', targetId });
    return { games: games.length, scores };
  });
}
