import type { Reader } from '../../../store/store.js';
import { type Seedless, viewOf } from '../../views.js';
import { type Duel, DUEL, type Seat } from './records.js';

export { type DuelEnding, isOpen, type Seat } from './records.js';

export type DuelView = Seedless<Duel>;

export async function readDuel(reader: Reader, duelId: string): Promise<DuelView | undefined> {
  const duel = await reader.get(DUEL, duelId);
  return duel && viewOf(duel);
}

export function rivalOf({ seats }: Pick<Duel, 'seats'>, userId: string | null): Seat {
  return seats[seats[0].userId === userId ? 1 : 0];
}
