import type { Grid } from '../../engine/grid.js';
import type { GameService } from '../../games/service.js';
import type { Reader } from '../../store/store.js';
import type { Workers } from '../../workers/pool.js';
import type { MessageState } from '../displays/lookup.js';
import type { PostedMessage } from '../displays/records.js';
import type { Message } from '../message.js';

/** What a subject's message should be, as plain data that can be compared. */
export interface Frame extends Message {
  /** Drawn and attached if there is time. */
  readonly picture?: { readonly grid: Grid; readonly spawned: number | null; readonly altText: string };
  /** The message should carry the four arrow reactions. */
  readonly arrows?: boolean;
}

/**
 * Draws a subject from its records alone, read through `reader`; the same records must give the same frame.
 * Null means that the subject no longer exists.
 */
export type View = (
  reader: Reader,
  subjectId: string,
  placement: MessageState,
  service: GameService,
) => Promise<Frame | null>;

export function fingerprint(frame: Frame, placement: PostedMessage): string {
  return JSON.stringify([placement.serial, frame.content, frame.rows, frame.files, frame.picture]);
}

/** The frame with its picture. Null if it wants one and none could be drawn in time. */
export async function withPicture(workers: Workers, frame: Frame, waitMs?: number): Promise<Message | null> {
  if (!frame.picture) return frame;
  const { grid, spawned, altText } = frame.picture;
  const data = await workers.drawBoard({ grid, spawned }, waitMs);
  return data && { ...frame, files: [...(frame.files ?? []), { name: 'board.png', data, altText }] };
}
