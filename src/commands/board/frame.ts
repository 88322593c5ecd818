import type { MessageState } from '../../discord/displays/lookup.js';
import type { Row } from '../../discord/message.js';
import type { Frame, View } from '../../discord/presenter/view.js';
import { readGame } from '../../games/access.js';
import { readPreferences } from '../../games/players.js';
import { isResultWaiting } from '../../games/scores/results.js';
import type { GameView, Preferences, Reader } from '../../games/views.js';
import { heading, status } from '../../text/board.js';
import { type Translator, translatorFor } from '../../text/catalogue.js';
import { lines } from '../../text/format.js';
import { outcomeLine } from '../scores/outcome.js';
import { backRows, finishedRow, helpRow, padRows } from './buttons.js';
import { boardMessage, readStyle } from './grid.js';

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
  message: MessageState,
  look: BoardLook = {},
): Promise<Frame> {
  const t = translatorFor(message.locale);
  const preferences = await readPreferences(reader, look.communal ? null : game.ownerId);
  const style = await readStyle(reader, preferences, game);
  const playing = game.status === 'playing';
  const note =
    message.fault === 'forbidden' ? t('board-cannot-edit') : message.heldBack && t('board-held-back');
  const text = boardMessage(t, {
    above: heading(t, game, look.player, look.tags),
    game,
    below: lines(
      look.status ?? status(t, game),
      playing ? note : (await isResultWaiting(reader, game.id)) && t('board-result-waiting'),
    ),
    style,
    message,
  });
  return {
    ...text,
    rows: [
      // Above the pad: a chat grows upwards, so the arrows stay under the thumb when this row goes.
      ...backRows(t, game),
      ...(playing ? playingRows(t, game, message, preferences, look) : (look.rows ?? [finishedRow(t, game)])),
    ],
    arrows: playing && preferences.controls !== 'buttons',
  };
}

function playingRows(
  t: Translator,
  game: GameView,
  message: MessageState,
  { style, controls }: Preferences,
  look: BoardLook,
): Row[] {
  const { serial, canReact, fault, heldBack } = message;
  // A player who chose reactions only still gets buttons whenever the small print points to them.
  if (controls === 'reactions' && canReact && fault === null && !heldBack) return [];
  const pad = padRows(t, {
    gameId: game.id,
    serial,
    spoken: style === 'spoken',
    ...(look.communal && { seenMoves: game.position.moves }),
  });
  return [...pad, ...(look.rows ?? [helpRow(t, game, serial)])];
}

export const soloView: View = async (reader, gameId, message, service) => {
  const game = await readGame(reader, gameId);
  if (!game) return null;
  if (game.status === 'playing') return boardFrame(reader, game, message);
  const t = translatorFor(message.locale);
  const ending = lines(status(t, game), await outcomeLine(t, service, game, reader));
  return boardFrame(reader, game, message, { status: ending });
};
