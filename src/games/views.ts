import type { Game } from '../store/records/game.js';
import type { Transaction } from '../store/store.js';
import { isRefusal, type Refusal } from './refusals.js';
import type { GameService } from './service.js';

export { DM_SCOPE, scopeOf } from '../store/records/common.js';
export { CONTROLS, type Preferences, type Setup, STYLES, type Style } from '../store/records/player.js';
export type { ServerSettings } from '../store/records/server.js';
export type { Reader } from '../store/store.js';

/** What a front end sees of a record. The seed tells every tile to come, so a value that has one does not type-check. */
export type Seedless<T> = Readonly<Omit<T, 'seed'>> & { readonly seed?: never };

export type GameView = Seedless<Game>;

export function viewOf<T extends { seed: string }>(record: T): Seedless<T> {
  const { seed: _secret, ...view } = record;
  return view;
}

export function viewOrRefusal<T extends { seed: string }>(result: T | Refusal): Seedless<T> | Refusal {
  return isRefusal(result) ? result : viewOf(result);
}

/** Runs a transaction that gives a record or a refusal, and returns what a front end may see of that. */
export async function transactForView<T extends { seed: string }>(
  { store }: GameService,
  work: (tx: Transaction) => Promise<T | Refusal>,
): Promise<Seedless<T> | Refusal> {
  return viewOrRefusal<T>(await store.transact(work));
}
