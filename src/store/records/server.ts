import { z } from 'zod';
import type { RecordKind } from '../store.js';
import { heldFor } from './common.js';
import { STYLES } from './player.js';

/** One day in one server. */
export const daySchema = z.object({
  /** Goes up by exactly one a day, even where a change of time zone skips a date. */
  number: z.number(),
  /** Days since 1 January 1970. */
  date: z.number(),
  endsAt: z.number(),
});

export type Day = z.infer<typeof daySchema>;

export const serverSettingsSchema = z.object({
  /** Where public posts may go, threads included. Empty means anywhere. */
  channelIds: z.array(z.string()),
  privateByDefault: z.boolean(),
  logChannelId: z.string().nullable(),
  moderatorRoleId: z.string().nullable(),
  /** Where the daily's summary goes. */
  dailyChannelId: z.string().nullable(),
  timeZone: z.string(),
  /** The day that was in progress when the zone last changed. */
  zoneChangedOn: daySchema.nullable(),
  /** For members who have chosen none, and for boards that everyone moves. */
  style: z.enum(STYLES).nullable(),
});
export type ServerSettings = z.infer<typeof serverSettingsSchema>;

/** The id is the server's. */
export const SERVER_SETTINGS: RecordKind<ServerSettings> = {
  name: 'server',
  version: 2,
  schema: serverSettingsSchema,
  migrations: { 1: (older) => ({ ...(older as object), style: null }) },
  indexes: (_, id) => heldFor(id),
};

const blockSchema = z.object({ userId: z.string(), until: z.number().nullable() });
export type Block = z.infer<typeof blockSchema>;

/** The id is the scope, a dot, and the user's id. */
export const BLOCK: RecordKind<Block> = {
  name: 'block',
  version: 1,
  schema: blockSchema,
  indexes: (block, id) => heldFor(id, block.userId),
};
