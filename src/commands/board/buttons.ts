import { button, type Button, customId, type Row, row } from '../../discord/message.js';
import { sideOf } from '../../engine/grid.js';
import { type Key, KEYS } from '../../engine/moves.js';
import type { RuleName } from '../../engine/rules.js';
import type { GameView } from '../../games/views.js';
import { ARROWS, direction } from '../../text/board.js';
import type { Translator } from '../../text/catalogue.js';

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
export function padRows(t: Translator, { gameId, serial, spoken, seenMoves }: Pad): Row[] {
  const arrow = (key: Key): Button => {
    const id = customId('move', gameId, serial, key, ...(seenMoves === undefined ? [] : [seenMoves]));
    return button(spoken ? direction(t, key) : key.toUpperCase(), id, { style: 'main', emoji: ARROWS[key] });
  };
  if (spoken) return [row(...KEYS.map(arrow))];
  const gap = (side: string): Button => button(GAP.repeat(3), customId('gap', side), { disabled: true });
  return [row(gap('left'), arrow('w'), gap('right')), row(arrow('a'), arrow('s'), arrow('d'))];
}

export function helpRow(t: Translator, game: GameView, serial: number): Row {
  return row(
    button(t('button-undo'), customId('undo', game.id, serial)),
    button(t('button-hint'), customId('hint', game.id)),
  );
}

/** The new game is private if the button's message is. With `detached`, the server's setting decides instead. */
export function startButton(label: string, side: number, rules: RuleName, detached: boolean): Button {
  return button(label, customId('new', side, rules, ...(detached ? ['detached'] : [])), { style: 'main' });
}

export function shareGameButton(t: Translator, gameId: string): Button {
  return button(t('button-share'), customId('share', gameId));
}

export function reviewGameButton(t: Translator, gameId: string): Button {
  return button(t('button-review'), customId('review', gameId));
}

/** `detached` is for a private reply about a board that was not itself private. */
export function finishedRow(t: Translator, game: GameView, detached = false): Row {
  const again = startButton(t('button-new-game'), sideOf(game.position.grid), game.rules, detached);
  if (game.status === 'reset') return row(again);
  return row(again, shareGameButton(t, game.id), reviewGameButton(t, game.id));
}

/** Offers the game that this one shelved, until the first move. */
export function backRows(t: Translator, { last, shelved }: GameView): Row[] {
  const shelvedId = last.type === 'started' && !shelved ? last.shelvedId : null;
  return shelvedId === null ? [] : [row(button(t('button-back'), customId('resume', shelvedId)))];
}
