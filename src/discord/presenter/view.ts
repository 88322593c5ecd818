import type { GameService } from '../../games/service.js';
import type { BoardPicture } from '../../render/pictures/layout.js';
import type { Reader } from '../../store/store.js';
import type { MessageState } from '../displays/lookup.js';
import type { Message } from '../message.js';

interface Picture extends BoardPicture {
  readonly altText: string;
  /** Replaces the frame's content, which has the grid in text for as long as the picture is missing. */
  readonly content: string;
}

/** What a subject's message should be, as plain data that can be compared. */
export interface Frame extends Message {
  /** Attached at once if it is drawn in time, and otherwise when play pauses. */
  readonly picture?: Picture;
  /** The message should carry the four arrow reactions. */
  readonly arrows?: boolean;
  /** The message stays as it was posted, and is followed only so that it can be taken down. */
  readonly isFixed?: boolean;
}

/**
 * Draws a subject from its records alone, read through `reader`; the same records must give the same frame.
 * Null means that the subject no longer exists.
 */
export type View = (
  reader: Reader,
  subjectId: string,
  message: MessageState,
  service: GameService,
) => Promise<Frame | null>;
