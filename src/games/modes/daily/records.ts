import { z } from 'zod';
import { gridSchema, heldFor, renaming } from '../../../store/records/common.js';
import { daySchema } from '../../../store/records/server.js';
import { type Streak, streakSchema } from '../../../store/records/stats.js';
import type { RecordKind } from '../../../store/store.js';

const dailySchema = z.object({
  day: daySchema,
  seed: z.string(),
  grid: gridSchema,
  target: z.number(),
  /** Stored, since other weights would give another. */
  par: z.number(),
  /** Set once the results are final. It stays so if the clock goes back. */
  closed: z.boolean(),
  /** The server's, with this day; 0 until it has closed. */
  streak: z.number(),
});
export type Daily = z.infer<typeof dailySchema>;
/** The id is the scope, a dot, `daily-` and the day's number. */
export const DAILY: RecordKind<Daily> = {
  name: 'daily',
  version: 1,
  schema: dailySchema,
  indexes: (_, id) => heldFor(id),
};

const dailyPlaySchema = z.object({
  userId: z.string(),
  dailyId: z.string(),
  gameId: z.string(),
  /** Where it was last opened: the channel's id and, in a thread, its parent's. */
  channelIds: z.array(z.string()),
});

export function playsIndex(dailyId: string): string {
  return `plays:${dailyId}`;
}

/** One person's attempt at one daily. The id is the daily's, a dot, and the user's id. */
export const DAILY_PLAY: RecordKind<z.infer<typeof dailyPlaySchema>> = {
  name: 'daily-play',
  version: 2,
  migrations: { 1: renaming('lineage', 'channelIds') },
  schema: dailyPlaySchema,
  indexes: ({ userId, dailyId }, id) => [...heldFor(id, userId), { index: playsIndex(dailyId), score: 0 }],
};

/** The days on which anyone played the daily. The id is the server's. */
export const SERVER_STREAK: RecordKind<Streak> = {
  name: 'server-streak',
  version: 1,
  schema: streakSchema,
  indexes: (_, id) => heldFor(id),
};
