import type { MessageState } from '../../discord/displays/lookup.js';
import type { Row } from '../../discord/message.js';
import type { Frame, View } from '../../discord/presenter/view.js';
import { readGame } from '../../games/access.js';
import { readPreferences } from '../../games/players.js';
import type { GameView, Preferences, Reader } from '../../games/views.js';
import { spokenBoard } from '../../render/spoken.js';
import { heading, NOTES, SPOKEN_WORDS, status } from '../../text/board.js';
import { aside, lines } from '../../text/format.js';
import { backRows, finishedRow, helpRow, padRows } from './buttons.js';
import { gridMessage, styleFor } from './grid.js';

/** How a mode's board differs from a solo one. */
export interface BoardLook {
  /** In place of the owner's name. */
  readonly player?: string;
  /** Added to the first line. */
  readonly tags?: readonly string[];
  /** In place of the usual status. */
  readonly status?: string;
  /** In place of Undo and Hint, or of a finished game's buttons. */
  readonly rows?: readonly Row[];
  /** Several people move it: the owner's settings do not apply, and a press names the frame that it was made on. */
  readonly communal?: boolean;
}

/** The board message, for every mode. */
export async function boardFrame(
  reader: Reader,
  game: GameView,
  placement: MessageState,
  look: BoardLook = {},
): Promise<Frame> {
  const preferences = await readPreferences(reader, look.communal ? null : game.ownerId);
  const style = styleFor(preferences, game.rules);
  const { grid, spawned } = game.position;
  const playing = game.status === 'playing';
  const cutOff = playing && placement.fault === 'forbidden';
  const message = gridMessage({
    above: heading(game, look.player, look.tags),
    grid,
    below: lines(look.status ?? status(game), cutOff && aside(NOTES.cannotEdit)),
    style,
    canAttach: placement.canAttach,
  });
  return {
    ...message,
    rows: [
      // Above the pad: a chat grows upwards, so the arrows stay under the thumb when this row goes.
      ...backRows(game),
      ...(playing ? playingRows(game, placement, preferences, look) : (look.rows ?? [finishedRow(game)])),
    ],
    arrows: playing && preferences.controls !== 'buttons',
    ...(style === 'image' &&
      placement.canAttach && { picture: { grid, spawned, altText: spokenBoard(grid, SPOKEN_WORDS) } }),
  };
}

function playingRows(
  game: GameView,
  placement: MessageState,
  { style, controls }: Preferences,
  look: BoardLook,
): Row[] {
  const { serial, canReact, fault } = placement;
  if (controls === 'reactions' && canReact && fault === null) return [];
  const pad = padRows({
    gameId: game.id,
    serial,
    spoken: style === 'spoken',
    ...(look.communal && { seenMoves: game.position.moves }),
  });
  return [...pad, ...(look.rows ?? [helpRow(game, serial)])];
}

export const soloView: View = async (reader, gameId, placement) => {
  const game = await readGame(reader, gameId);
  return game ? boardFrame(reader, game, placement) : null;
};
