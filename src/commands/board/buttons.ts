import { ARROWS } from '../../discord/arrows.js';
import { button, customId, type Row, row } from '../../discord/message.js';
import { KEYS, type Key } from '../../engine/moves.js';
import type { Game } from '../../store/records/game.js';
import { DIRECTIONS, LABELS } from '../../text/board.js';

/** A blank that Discord does not trim away. */
const GAP = '\u2800';

export interface Pad {
  readonly gameId: string;
  readonly serial: number;
  /** One row, in words, with no gaps for a screen reader to stumble on. */
  readonly spoken: boolean;
  /** On a board that several people move: the move count, so that a press on an older frame can be told. */
  readonly seenMoves?: number;
}

/** The arrows as they lie on a keyboard. Three buttons across is what a phone shows without wrapping. */
export function padRows({ gameId, serial, spoken, seenMoves }: Pad): Row[] {
  const arrow = (key: Key): ReturnType<typeof button> => {
    const id = customId('move', gameId, serial, key, ...(seenMoves === undefined ? [] : [seenMoves]));
    return button(spoken ? DIRECTIONS[key] : key.toUpperCase(), id, { style: 'main', emoji: ARROWS[key] });
  };
  if (spoken) return [row(...KEYS.map(arrow))];
  const gap = (side: string): ReturnType<typeof button> =>
    button(GAP.repeat(3), customId('gap', side), { disabled: true });
  return [row(gap('left'), arrow('w'), gap('right')), row(arrow('a'), arrow('s'), arrow('d'))];
}

export function helpRow(game: Game, serial: number): Row {
  return row(
    button(LABELS.undo, customId('undo', game.id, serial)),
    button(LABELS.hint, customId('hint', game.id)),
  );
}

export function finishedRow(game: Game): Row {
  const again = button(LABELS.newGame, customId('new', Math.sqrt(game.position.grid.length), game.rules), {
    style: 'main',
  });
  if (game.status === 'reset') return row(again);
  return row(
    again,
    button(LABELS.share, customId('share', game.id)),
    button(LABELS.review, customId('review', game.id)),
  );
}

/** Offers the game that this one shelved, until the first move. */
export function backRows({ last, shelved }: Game): Row[] {
  const shelvedId = last.type === 'started' && !shelved ? last.shelvedId : null;
  return shelvedId === null ? [] : [row(button(LABELS.back, customId('resume', shelvedId)))];
}
