import { z } from 'zod';
import type { RecordKind } from '../store.js';
import { heldFor } from './common.js';

/** A run of dailies with none missed. `lastDay` is the number of the latest. */
export const streakSchema = z.object({ length: z.number(), longest: z.number(), lastDay: z.number() });
export type Streak = z.infer<typeof streakSchema>;

export const bestSchema = z.object({ score: z.number(), tile: z.number() });
export type Best = z.infer<typeof bestSchema>;

const statsSchema = z.object({
  userId: z.string(),
  games: z.number(),
  /** Over unassisted solo games from the usual start. */
  best: bestSchema,
  dailies: z.object({ played: z.number(), solved: z.number() }),
  streak: streakSchema,
  duels: z.object({ won: z.number(), lost: z.number(), drawn: z.number() }),
  /** The id of the member's score on each leaderboard that they are on. */
  scoreIds: z.record(z.string(), z.string()),
});
export type Stats = z.infer<typeof statsSchema>;

/** One person's totals in one scope. The id is the scope, a dot, and the user's id. */
export const STATS: RecordKind<Stats> = {
  name: 'stats',
  version: 1,
  schema: statsSchema,
  indexes: (stats, id) => heldFor(id, stats.userId),
};
