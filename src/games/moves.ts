import { setImmediate as nextTurn } from 'node:timers/promises';
import { bestTile } from '../engine/grid.js';
import { gameOver, isKey, type Key } from '../engine/moves.js';
import { advance } from '../engine/play.js';
import { hasReachedGoal, RULE_SETS } from '../engine/rules.js';
import type { Ending, Game, GameEvent } from '../store/records/game.js';
import type { Transaction } from '../store/store.js';
import { findGame, isOldBoard } from './access.js';
import { isTimeToPause, moveLimit, withMove } from './history.js';
import { applyDeadline, endGame, saveGame } from './lifecycle.js';
import { isRefusal, type Refusal } from './refusals.js';
import { makeCurrent } from './solo.js';
import type { Member, World } from './world.js';

export const MAX_TYPED_KEYS = 200;

export type Keys = readonly [Key, ...Key[]];

export interface Press {
  /** Null is the member's current game. */
  readonly gameId: string | null;
  readonly keys: Keys;
  /** Which of the game's messages was pressed. */
  readonly serial?: number;
  /** The move count that the presser saw. If it has changed since, the press is dropped. */
  readonly seenMoves?: number;
  readonly pressId?: string;
}

export function parseKeys(text: string): Keys | Refusal {
  const characters = Array.from(text.toLowerCase().replaceAll(/\s/g, ''));
  const stray = characters.find((character) => !isKey(character));
  if (stray !== undefined) return { refusal: 'bad-keys', character: stray };
  const [first, ...rest] = characters.filter(isKey);
  if (first === undefined || characters.length > MAX_TYPED_KEYS) {
    return { refusal: 'key-count', count: characters.length, limit: MAX_TYPED_KEYS };
  }
  return [first, ...rest];
}

/** Plays the keys in order and saves them together. */
export function playKeys(world: World, member: Member, press: Press): Promise<Game | Refusal> {
  const play = (): Promise<Game | Refusal> =>
    world.store.transact(async (tx) => {
      const found = await findGame(world, tx, member, press.gameId, 'move');
      if (isRefusal(found)) return found;
      if (press.pressId === found.lastPressId) return found;
      const game = await applyDeadline(world, tx, found);
      const refusal = await checkPress(tx, game, press);
      if (refusal) return refusal;
      return applyKeys(
        world,
        tx,
        game.shelved ? await makeCurrent(world, tx, member, game) : game,
        member,
        press,
      );
    });
  return press.gameId === null ? play() : world.locks.acquire(press.gameId, play);
}

async function checkPress(tx: Transaction, game: Game, press: Press): Promise<Refusal | null> {
  if (await isOldBoard(tx, game, press.serial)) return { refusal: 'old-board', mode: game.mode };
  if (game.status !== 'playing') return { refusal: 'ended', game };
  const { grid, moves } = game.position;
  if (press.seenMoves !== undefined && press.seenMoves !== moves) return { refusal: 'board-changed' };
  return moves >= moveLimit(grid) ? { refusal: 'move-limit', limit: moveLimit(grid) } : null;
}

async function applyKeys(
  world: World,
  tx: Transaction,
  before: Game,
  mover: Member,
  press: Press,
): Promise<Game> {
  const limit = moveLimit(before.position.grid);
  let game = before;
  let lastKey = press.keys[0];
  let ending: Ending | null = null;
  for (const key of press.keys) {
    const next = advance(game, game.position, key);
    if (next === null) continue;
    game = withMove(tx, game, key, next);
    lastKey = key;
    ending = endingOf(game);
    if (ending !== null || next.moves >= limit) break;
    if (press.keys.length > 1 && isTimeToPause(next)) await nextTurn();
  }
  const last = describeChange(before, game, lastKey);
  const saved = await saveGame(world, tx, { ...game, last, lastPressId: press.pressId ?? game.lastPressId });
  if (last.type === 'moved') await world.modes[game.mode]?.onMove?.(world, tx, saved, mover);
  return ending === null ? saved : endGame(world, tx, saved, ending);
}

function endingOf({ target, position }: Game): Ending | null {
  if (target !== null && bestTile(position.grid) >= target) return 'won';
  return gameOver(position.grid) ? 'over' : null;
}

function describeChange({ position: from, rules }: Game, { position: to }: Game, key: Key): GameEvent {
  if (to.moves === from.moves) return { type: 'blocked', key };
  const reachedGoal =
    hasReachedGoal(to.grid, RULE_SETS[rules]) && !hasReachedGoal(from.grid, RULE_SETS[rules]);
  return { type: 'moved', key, count: to.moves - from.moves, gained: to.score - from.score, reachedGoal };
}
