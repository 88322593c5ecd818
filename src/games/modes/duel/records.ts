import { z } from 'zod';
import type { RecordKind } from '../../../store/store.js';
import { heldFor, scopeOf } from '../../../store/records/common.js';

export const resultSchema = z.enum(['won', 'lost', 'drawn']);

const seatSchema = z.object({
  /** Null once they have deleted their data. */
  userId: z.string().nullable(),
  /** Set when they press Ready. */
  gameId: z.string().nullable(),
  /** As the public message shows it: a moment behind the game's, until the end. */
  score: z.number(),
  result: resultSchema.nullable(),
});
export type Seat = z.infer<typeof seatSchema>;

const OPEN_STAGES = ['invited', 'accepted', 'racing'] as const;
const ENDINGS = ['finished', 'resigned', 'declined', 'withdrawn', 'ignored', 'unready', 'reset'] as const;
export type DuelEnding = (typeof ENDINGS)[number];

const duelSchema = z.object({
  id: z.string(),
  /** Whoever sent the invitation comes first. */
  seats: z.tuple([seatSchema, seatSchema]),
  stage: z.enum([...OPEN_STAGES, ...ENDINGS]),
  /** When this stage runs out or, after the end, when the record goes. */
  deadline: z.number(),
  seed: z.string(),
  createdAt: z.number(),
});
export type Duel = z.infer<typeof duelSchema>;
export function isOpen({ stage }: Pick<Duel, 'stage'>): boolean {
  return OPEN_STAGES.some((open) => open === stage);
}

/** A member's duels that have not ended, invitations included. */
export function openDuelsIndex(scope: string, userId: string): string {
  return `duels:${scope}.${userId}`;
}

/** A server's open duels that have no game yet, and so are not among its games in progress. */
export function invitationsIndex(scope: string): string {
  return `invitations:${scope}`;
}

export const DUEL: RecordKind<Duel> = {
  name: 'duel',
  version: 1,
  schema: duelSchema,
  indexes: (duel, id) => {
    const userIds = duel.seats.map(({ userId }) => userId).filter((userId) => userId !== null);
    const open = isOpen(duel) ? userIds.map((userId) => openDuelsIndex(scopeOf(id), userId)) : [];
    if (isOpen(duel) && duel.seats.every(({ gameId }) => gameId === null))
      open.push(invitationsIndex(scopeOf(id)));
    return [...heldFor(id, ...userIds), ...open.map((index) => ({ index, score: duel.createdAt }))];
  },
};
