import { playKeys, type Press } from '../games/moves.js';
import { isRefusal, type Refusal } from '../games/refusals.js';
import type { Turn } from '../games/turns.js';
import type { GameView } from '../games/views.js';
import type { Dependencies } from './feature.js';

/** Plays the keys of a button, a reaction or a typed command. */
export async function playPress(
  { service, metrics }: Dependencies,
  turn: Turn,
  press: Press,
): Promise<GameView | Refusal> {
  const game = await playKeys(service, turn, press);
  if (!isRefusal(game) && game.last.type === 'moved') metrics.moved(game.last.count);
  return game;
}
