import { z } from 'zod';
import { RULE_NAMES } from '../../engine/rules.js';
import type { RecordKind } from '../store.js';
import { gridSchema, heldFor } from './common.js';

const shareSchema = z.object({
  id: z.string(),
  /** Null once they have deleted their data. */
  ownerId: z.string().nullable(),
  grid: gridSchema,
  rules: z.enum(RULE_NAMES),
  title: z.string().nullable(),
  createdAt: z.number(),
});
export type Share = z.infer<typeof shareSchema>;

/** A board that was posted for others to play. */
export const SHARE: RecordKind<Share> = {
  name: 'share',
  version: 1,
  schema: shareSchema,
  indexes: (share, id) => heldFor(id, share.ownerId),
};
