import { DM_SCOPE, scopeOf } from '../store/records/common.js';
import { DISPLAY } from '../store/records/display.js';
import { GAME, type Game } from '../store/records/game.js';
import type { Reader, RecordKind } from '../store/store.js';
import { readPlayer } from './players.js';
import type { Refusal } from './refusals.js';
import type { Member, Use, World } from './world.js';

/** A record by an id that came from a button or a message. Another server's counts as missing. */
export function readInScope<T>(
  reader: Reader,
  kind: RecordKind<T>,
  scope: string,
  id: string,
): Promise<T | undefined> {
  return scopeOf(id) === scope ? reader.get(kind, id) : Promise.resolve(undefined);
}

/**
 * The member's game with this id, or their current one if the id is null. An id comes from a button,
 * so it proves nothing: the server and the owner are checked here. With a `use`, so is the mode's leave.
 */
export async function findGame(
  world: World,
  reader: Reader,
  member: Member,
  gameId: string | null,
  use?: Use,
): Promise<Game | Refusal> {
  const id = gameId ?? (await readPlayer(reader, member)).currentId;
  if (id === null) return { refusal: 'no-game' };
  const game = await readInScope(reader, GAME, member.scope, id);
  if (!game) return { refusal: gameId === null ? 'no-game' : 'game-gone' };
  const mode = world.modes[game.mode];
  if (game.ownerId !== member.userId && !mode?.everyoneMoves) return { refusal: 'not-yours' };
  if (use === undefined) return game;
  // Sharing or trying a position from a game would bring back what the moderator took away.
  if (game.status === 'reset') return { refusal: 'ended', game };
  return (await mode?.forbids?.(world, reader, game, use)) ?? game;
}

/** Whether a press was made on a message that another has replaced. A typed command has no serial. */
export async function isOldBoard(reader: Reader, game: Game, serial: number | undefined): Promise<boolean> {
  return serial !== undefined && (await reader.get(DISPLAY, game.id))?.current?.serial !== serial;
}

/** Whether the game's result would go on a leaderboard as things stand. */
export function couldRank(game: Game): boolean {
  return isUnaidedSolo(game) && scopeOf(game.id) !== DM_SCOPE && !game.counted;
}

export function isUnaidedSolo({ mode, origin, assisted }: Game): boolean {
  return mode === 'solo' && origin === 'usual' && !assisted;
}
