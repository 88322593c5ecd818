import type { Day, ServerSettings } from '../store/records/server.js';
import type { Reader } from '../store/store.js';
import { readServerSettings } from './servers.js';
import type { GameService } from './service.js';
import { HOUR } from './time.js';
import { dateIn, endOfDate } from './zones.js';

/** As short as daylight saving makes a day. A shorter one would cost players their streaks. */
const SHORTEST_DAY = 23 * HOUR;

type Calendar = Pick<ServerSettings, 'timeZone' | 'zoneChangedOn'>;

/**
 * The server's day at an instant. The day on which the zone changed ends as it would have. The next has a
 * later date, and runs to the new zone's first midnight that makes it a whole day.
 */
export function dayAt({ timeZone, zoneChangedOn: changed }: Calendar, at: number): Day {
  if (changed && at < changed.endsAt) return changed;
  const first = changed && Math.max(changed.date + 1, dateIn(timeZone, changed.endsAt + SHORTEST_DAY - 1));
  const date = Math.max(dateIn(timeZone, at), first ?? 0);
  const number = changed && first !== null ? changed.number + 1 + date - first : date;
  return { number, date, endsAt: endOfDate(timeZone, date) };
}

export async function today(service: GameService, reader: Reader, scope: string): Promise<Day> {
  return dayAt(await readServerSettings(reader, scope), service.clock.now());
}

/** The date of the Monday that starts a date's week. 1 January 1970 was a Thursday. */
export function mondayOf(date: number): number {
  return date - ((date + 3) % 7);
}
