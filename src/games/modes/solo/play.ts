import type { Game } from '../../../store/records/game.js';
import type { Setup } from '../../../store/records/player.js';
import type { Transaction } from '../../../store/store.js';
import { alreadyEnded, findGame, viewGame } from '../../access.js';
import { createGame, endGame, saveGame } from '../../lifecycle.js';
import { readPlayer, updatePlayer } from '../../players.js';
import { isRefusal, type Refusal } from '../../refusals.js';
import type { GameService, Member } from '../../service.js';
import { gameInProgress, makeCurrent, shelveCurrent, shelvedGames } from '../../shelf.js';
import { type GameView, transactForView, viewOf } from '../../views.js';

const MAX_SHELVED = 10;

/** Starts a game and shelves the one in progress. With a full shelf, the setup waits for a choice. */
export function startSolo(service: GameService, member: Member, setup: Setup): Promise<GameView | Refusal> {
  return transactForView(service, async (tx): Promise<Game | Refusal> => {
    const { shelvedIds } = await readPlayer(tx, member);
    if (shelvedIds.length >= MAX_SHELVED && (await gameInProgress(tx, member))) {
      const games = await shelvedGames(tx, member);
      if (games.length >= MAX_SHELVED) {
        await updatePlayer(tx, member, () => ({ draft: setup }));
        return { refusal: 'shelf-full', games: games.map(viewOf) };
      }
    }
    return begin(service, tx, member, setup);
  });
}

/** Ends the chosen shelved game, and starts the one that waited for room. */
export function startInPlaceOf(
  service: GameService,
  member: Member,
  gameId: string,
): Promise<GameView | Refusal> {
  return transactForView(service, async (tx): Promise<Game | Refusal> => {
    const { draft } = await readPlayer(tx, member);
    if (!draft) return { refusal: 'no-draft' };
    const chosen = await findGame(service, tx, member, gameId);
    if (isRefusal(chosen)) return chosen;
    if (!chosen.shelved) return { refusal: 'not-shelved' };
    await endGame(service, tx, chosen, 'quit');
    return begin(service, tx, member, draft);
  });
}

/** The member's shelved games, latest first. */
export async function listShelved({ store }: GameService, member: Member): Promise<GameView[]> {
  return (await shelvedGames(store, member)).map(viewOf);
}

/** The game that the member would go back to: this one, or the latest shelved if the id is null. */
export async function findShelved(
  service: GameService,
  member: Member,
  gameId: string | null,
): Promise<GameView | Refusal> {
  if (gameId === null) return (await listShelved(service, member))[0] ?? { refusal: 'shelf-empty' };
  const game = await viewGame(service, member, gameId);
  return isRefusal(game) && game.refusal === 'game-gone' ? { refusal: 'not-shelved' } : game;
}

export function resumeSolo(
  service: GameService,
  member: Member,
  gameId: string,
): Promise<GameView | Refusal> {
  return transactForView(service, async (tx): Promise<Game | Refusal> => {
    const game = await findGame(service, tx, member, gameId);
    if (isRefusal(game)) return game;
    if (game.status !== 'playing') return alreadyEnded(game);
    if (game.mode !== 'solo') return { refusal: 'not-shelved' };
    if (!game.shelved) return game;
    return saveGame(service, tx, {
      ...(await makeCurrent(service, tx, member, game)),
      last: { type: 'resumed' },
    });
  });
}

export function quitGame(
  service: GameService,
  member: Member,
  gameId: string | null,
): Promise<GameView | Refusal> {
  return transactForView(service, async (tx): Promise<Game | Refusal> => {
    const game = await findGame(service, tx, member, gameId);
    if (isRefusal(game)) return game;
    if (game.ownerId !== member.userId) return { refusal: 'not-yours' };
    return game.status === 'playing' ? endGame(service, tx, game, 'quit') : alreadyEnded(game);
  });
}

async function begin(service: GameService, tx: Transaction, member: Member, setup: Setup): Promise<Game> {
  const { fileMissing, ...wanted } = setup;
  const shelvedId = await shelveCurrent(service, tx, member);
  const last = { type: 'started', shelvedId, fileMissing } as const;
  const game = await createGame(service, tx, member, { ...wanted, mode: 'solo', last });
  await updatePlayer(tx, member, () => ({ currentId: game.id, draft: null }));
  return game;
}
