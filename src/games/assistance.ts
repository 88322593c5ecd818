import type { Game } from '../store/records/game.js';
import { couldRank, findGame, isOldBoard } from './access.js';
import { withoutLastMove } from './history.js';
import { reopenGame, saveGame } from './lifecycle.js';
import { readPlayer } from './players.js';
import { isRefusal, type Refusal } from './refusals.js';
import { makeCurrent } from './solo.js';
import type { Member, World } from './world.js';

export interface HelpWanted {
  /** Null is the member's current game. */
  readonly gameId: string | null;
  /** The player has agreed that the game will no longer rank. */
  readonly confirmed: boolean;
  /** Which of the game's messages was pressed. */
  readonly serial?: number;
  /** The move count when the player was asked. */
  readonly seenMoves?: number;
}

/** Takes back one move. That may be the one which ended the current game; its result stands. */
export function undoMove(world: World, member: Member, wanted: HelpWanted): Promise<Game | Refusal> {
  return world.store.transact(async (tx): Promise<Game | Refusal> => {
    const game = await findGame(world, tx, member, wanted.gameId, 'undo');
    if (isRefusal(game)) return game;
    if (await isOldBoard(tx, game, wanted.serial)) return { refusal: 'old-board', mode: game.mode };
    if ((wanted.seenMoves ?? game.position.moves) !== game.position.moves)
      return { refusal: 'stale-confirmation' };
    const reopens = game.status === 'over' && (await readPlayer(tx, member)).currentId === game.id;
    if (game.status !== 'playing' && !reopens) return { refusal: 'ended', game };
    if (game.position.moves === 0) return { refusal: 'nothing-to-undo' };
    if (couldRank(game) && !wanted.confirmed) return { refusal: 'would-unrank', game };
    const current = game.shelved ? await makeCurrent(world, tx, member, game) : game;
    const undone: Game = {
      ...(await withoutLastMove(tx, current)),
      assisted: true,
      last: { type: 'undone' },
    };
    return reopens ? reopenGame(world, tx, undone) : saveGame(world, tx, undone);
  });
}
