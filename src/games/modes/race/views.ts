import type { Reader } from '../../../store/store.js';
import { type GameView, type Seedless, viewOf } from '../../views.js';
import { RACE, type Race } from './records.js';

export { hasResult, hostOf, isOpen, MAX_RACERS, RACE_MINUTES, type Seat } from './records.js';
export { ranked } from './results.js';

export type RaceView = Seedless<Race>;

export async function readRace(reader: Reader, raceId: string): Promise<RaceView | undefined> {
  const race = await reader.get(RACE, raceId);
  return race && viewOf(race);
}

/** Whether the start has reached this game. */
export function hasStarted(
  race: Pick<Race, 'stage' | 'deadline'>,
  game: Pick<GameView, 'deadline'>,
): boolean {
  return race.stage === 'racing' && game.deadline === race.deadline;
}
