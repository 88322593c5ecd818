import { button, type Button, customId, type Row, row } from '../../discord/message.js';
import { sideOf } from '../../engine/grid.js';
import { type Key, KEYS } from '../../engine/moves.js';
import type { RuleName } from '../../engine/rules.js';
import type { GameView } from '../../games/views.js';
import { ARROWS, DIRECTIONS, LABELS } from '../../text/board.js';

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
  const arrow = (key: Key): Button => {
    const id = customId('move', gameId, serial, key, ...(seenMoves === undefined ? [] : [seenMoves]));
    return button(spoken ? DIRECTIONS[key] : key.toUpperCase(), id, { style: 'main', emoji: ARROWS[key] });
  };
  if (spoken) return [row(...KEYS.map(arrow))];
  const gap = (side: string): Button => button(GAP.repeat(3), customId('gap', side), { disabled: true });
  return [row(gap('left'), arrow('w'), gap('right')), row(arrow('a'), arrow('s'), arrow('d'))];
}

export function helpRow(game: GameView, serial: number): Row {
  return row(
    button(LABELS.undo, customId('undo', game.id, serial)),
    button(LABELS.hint, customId('hint', game.id)),
  );
}

/** Starts a game that is private if the button's message is. `detached` leaves that to the server instead. */
export function startButton(label: string, side: number, rules: RuleName, detached: boolean): Button {
  return button(label, customId('new', side, rules, ...(detached ? ['detached'] : [])), { style: 'main' });
}

export function shareGameButton(gameId: string): Button {
  return button(LABELS.share, customId('share', gameId));
}

export function reviewGameButton(gameId: string): Button {
  return button(LABELS.review, customId('review', gameId));
}

/** `detached` is for a private reply about a board that was not itself private. */
export function finishedRow(game: GameView, detached = false): Row {
  const again = startButton(LABELS.newGame, sideOf(game.position.grid), game.rules, detached);
  if (game.status === 'reset') return row(again);
  return row(again, shareGameButton(game.id), reviewGameButton(game.id));
}

/** Offers the game that this one shelved, until the first move. */
export function backRows({ last, shelved }: GameView): Row[] {
  const shelvedId = last.type === 'started' && !shelved ? last.shelvedId : null;
  return shelvedId === null ? [] : [row(button(LABELS.back, customId('resume', shelvedId)))];
}
