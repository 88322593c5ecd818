import { GAME, type Game } from '../store/records/game.js';
import type { Reader, Transaction } from '../store/store.js';
import { unlessDamaged } from './damage.js';
import { saveGame } from './lifecycle.js';
import { readPlayer, updatePlayer } from './players.js';
import type { GameService, Member } from './service.js';

export const MAX_SHELVED = 10;

/** Latest first. */
export async function shelvedGames(reader: Reader, member: Member): Promise<Game[]> {
  const { shelvedIds } = await readPlayer(reader, member);
  const games = await Promise.all(shelvedIds.map((id) => unlessDamaged(reader.get(GAME, id))));
  return games.filter((game) => game !== undefined).reverse();
}

/** Swaps a game with the one in progress. The caller saves what this returns. */
export async function makeCurrent(
  service: GameService,
  tx: Transaction,
  member: Member,
  game: Game,
): Promise<Game> {
  await shelveCurrent(service, tx, member);
  await updatePlayer(tx, member, ({ shelvedIds }) => ({
    currentId: game.id,
    shelvedIds: shelvedIds.filter((id) => id !== game.id),
  }));
  return { ...game, shelved: false };
}

export async function gameInProgress(reader: Reader, member: Member): Promise<Game | null> {
  const { currentId } = await readPlayer(reader, member);
  const game = currentId === null ? undefined : await unlessDamaged(reader.get(GAME, currentId));
  return game?.status === 'playing' ? game : null;
}

export async function shelveCurrent(
  service: GameService,
  tx: Transaction,
  member: Member,
): Promise<string | null> {
  const game = await gameInProgress(tx, member);
  if (!game) return null;
  await saveGame(service, tx, { ...game, shelved: true });
  await updatePlayer(tx, member, ({ shelvedIds }) => ({
    currentId: null,
    shelvedIds: [...shelvedIds, game.id],
  }));
  return game.id;
}
