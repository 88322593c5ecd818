import { type Best, STATS, type Stats, type Streak } from '../../store/records/stats.js';
import type { Reader, Transaction } from '../../store/store.js';
import { memberId } from '../ids.js';
import type { Member } from '../service.js';

export const NO_STREAK: Streak = { length: 0, longest: 0, lastDay: 0 };
export const NO_BEST: Best = { score: 0, tile: 0 };

export async function readStats(reader: Reader, member: Member): Promise<Stats> {
  return (
    (await reader.get(STATS, memberId(member))) ?? {
      userId: member.userId,
      games: 0,
      bests: {},
      earlierBest: NO_BEST,
      dailies: { played: 0, solved: 0 },
      streak: NO_STREAK,
      duels: { won: 0, lost: 0, drawn: 0 },
      scoreIds: {},
    }
  );
}

export async function updateStats(
  tx: Transaction,
  member: Member,
  changes: (stats: Stats) => Partial<Stats>,
): Promise<Stats> {
  const before = await readStats(tx, member);
  const stats = { ...before, ...changes(before) };
  tx.put(STATS, memberId(member), stats);
  return stats;
}

/** Call in the transaction that decides the duel, once for each player. */
export async function recordDuel(
  tx: Transaction,
  member: Member,
  outcome: keyof Stats['duels'],
): Promise<void> {
  await updateStats(tx, member, ({ duels }) => ({ duels: { ...duels, [outcome]: duels[outcome] + 1 } }));
}

export function betterOf(a: Best, b: Best): Best {
  return { score: Math.max(a.score, b.score), tile: Math.max(a.tile, b.tile) };
}

/** A streak with this day played. A day that is not later, as when the clock went back, changes nothing. */
export function extended(streak: Streak, dayNumber: number): Streak {
  if (dayNumber <= streak.lastDay) return streak;
  const length = lengthOn(streak, dayNumber) + 1;
  return { length, longest: Math.max(streak.longest, length), lastDay: dayNumber };
}

/** A streak stands until a whole day has gone by unplayed. */
export function lengthOn({ length, lastDay }: Streak, dayNumber: number): number {
  return lastDay >= dayNumber - 1 ? length : 0;
}
