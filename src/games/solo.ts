import { GAME, type Game } from '../store/records/game.js';
import type { Setup } from '../store/records/player.js';
import type { Reader, Transaction } from '../store/store.js';
import { findGame } from './access.js';
import { unlessDamaged } from './damage.js';
import { createGame, endGame, saveGame } from './lifecycle.js';
import { readPlayer, updatePlayer } from './players.js';
import { isRefusal, type Refusal } from './refusals.js';
import type { Member, World } from './world.js';

const MAX_SHELVED = 10;

/** Starts a game and shelves the one in progress. With a full shelf, the setup waits for a choice. */
export function startSolo(world: World, member: Member, setup: Setup): Promise<Game | Refusal> {
  return world.store.transact(async (tx): Promise<Game | Refusal> => {
    const { shelvedIds } = await readPlayer(tx, member);
    if (shelvedIds.length >= MAX_SHELVED && (await gameInProgress(tx, member))) {
      const games = await shelvedGames(tx, member);
      if (games.length >= MAX_SHELVED) {
        await updatePlayer(tx, member, () => ({ draft: setup }));
        return { refusal: 'shelf-full', games };
      }
    }
    return begin(world, tx, member, setup);
  });
}

/** Ends the chosen shelved game, and starts the one that waited for room. */
export function startInPlaceOf(world: World, member: Member, gameId: string): Promise<Game | Refusal> {
  return world.store.transact(async (tx): Promise<Game | Refusal> => {
    const { draft } = await readPlayer(tx, member);
    if (!draft) return { refusal: 'no-draft' };
    const chosen = await findGame(world, tx, member, gameId);
    if (isRefusal(chosen)) return chosen;
    if (!chosen.shelved) return { refusal: 'not-shelved' };
    await endGame(world, tx, chosen, 'quit');
    return begin(world, tx, member, draft);
  });
}

/** The game that the member would go back to: this one, or the latest shelved if the id is null. */
export async function findShelved(
  world: World,
  member: Member,
  gameId: string | null,
): Promise<Game | Refusal> {
  if (gameId === null) return (await shelvedGames(world.store, member))[0] ?? { refusal: 'shelf-empty' };
  const game = await findGame(world, world.store, member, gameId);
  return isRefusal(game) && game.refusal === 'game-gone' ? { refusal: 'not-shelved' } : game;
}

export function resumeSolo(world: World, member: Member, gameId: string): Promise<Game | Refusal> {
  return world.store.transact(async (tx): Promise<Game | Refusal> => {
    const game = await findGame(world, tx, member, gameId);
    if (isRefusal(game)) return game;
    if (game.status !== 'playing') return { refusal: 'ended', game };
    if (game.mode !== 'solo') return { refusal: 'not-shelved' };
    if (!game.shelved) return game;
    return saveGame(world, tx, {
      ...(await makeCurrent(world, tx, member, game)),
      last: { type: 'resumed' },
    });
  });
}

export function quitGame(world: World, member: Member, gameId: string | null): Promise<Game | Refusal> {
  return world.store.transact(async (tx): Promise<Game | Refusal> => {
    const game = await findGame(world, tx, member, gameId);
    if (isRefusal(game)) return game;
    if (game.ownerId !== member.userId) return { refusal: 'not-yours' };
    return game.status === 'playing' ? endGame(world, tx, game, 'quit') : { refusal: 'ended', game };
  });
}

/** Latest first. */
export async function shelvedGames(reader: Reader, member: Member): Promise<Game[]> {
  const { shelvedIds } = await readPlayer(reader, member);
  const games = await Promise.all(shelvedIds.map((id) => unlessDamaged(reader.get(GAME, id))));
  return games.filter((game) => game !== undefined).reverse();
}

/** Swaps a game with the one in progress. The caller saves what this returns. */
export async function makeCurrent(world: World, tx: Transaction, member: Member, game: Game): Promise<Game> {
  await shelveCurrent(world, tx, member);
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

async function begin(world: World, tx: Transaction, member: Member, setup: Setup): Promise<Game> {
  const { fileMissing, ...wanted } = setup;
  const shelvedId = await shelveCurrent(world, tx, member);
  const last = { type: 'started', shelvedId, fileMissing } as const;
  const game = await createGame(world, tx, member, { ...wanted, mode: 'solo', last });
  await updatePlayer(tx, member, () => ({ currentId: game.id, draft: null }));
  return game;
}

async function shelveCurrent(world: World, tx: Transaction, member: Member): Promise<string | null> {
  const game = await gameInProgress(tx, member);
  if (!game) return null;
  await saveGame(world, tx, { ...game, shelved: true });
  await updatePlayer(tx, member, ({ shelvedIds }) => ({
    currentId: null,
    shelvedIds: [...shelvedIds, game.id],
  }));
  return game.id;
}
