import { z } from 'zod';
import type { RecordKind } from '../store.js';
import { heldFor, renaming } from './common.js';

/** A run of dailies with none missed. `lastDay` is the number of the latest. */
export const streakSchema = z.object({ length: z.number(), longest: z.number(), lastDay: z.number() });
export type Streak = z.infer<typeof streakSchema>;

const bestSchema = z.object({ score: z.number(), tile: z.number() });
export type Best = z.infer<typeof bestSchema>;

/** `gameId` is the game that made the score, where that is known. */
const variantBestSchema = bestSchema.extend({ gameId: z.string().nullable() });
export type VariantBest = z.infer<typeof variantBestSchema>;

/** Over unassisted solo games from the usual start. */
export const bestsShape = {
  /** By the name of the all-time leaderboard for their rule set and size. */
  bests: z.record(z.string(), variantBestSchema),
  /** The first release's single best, which may be of any rule set and size. */
  earlierBest: bestSchema,
};

export function splitBests(older: unknown): object {
  return Object.assign({ bests: {} }, renaming('best', 'earlierBest')(older));
}

const statsSchema = z.object({
  userId: z.string(),
  games: z.number(),
  ...bestsShape,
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
  version: 2,
  migrations: { 1: splitBests },
  schema: statsSchema,
  indexes: (stats, id) => heldFor(id, stats.userId),
};
