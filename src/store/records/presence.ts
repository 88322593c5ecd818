import { z } from 'zod';
import type { RecordKind } from '../store.js';

const presenceSchema = z.object({ removedAt: z.number().nullable() });

export const PRESENT_INDEX = 'servers';
export const REMOVED_INDEX = 'removed-servers';

/** A server that the bot is in, or was lately removed from. The id is the server's. */
export const PRESENCE: RecordKind<z.infer<typeof presenceSchema>> = {
  name: 'presence',
  version: 1,
  schema: presenceSchema,
  indexes: ({ removedAt }) => [
    { index: removedAt === null ? PRESENT_INDEX : REMOVED_INDEX, score: removedAt ?? 0 },
  ],
};
