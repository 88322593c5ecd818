import { button, type Button, customId, type Row, row } from '../../discord/message.js';
import type { View } from '../../discord/presenter/view.js';
import { readGame } from '../../games/access.js';
import { type DuelView, readDuel, rivalOf } from '../../games/modes/duel/views.js';
import { type Translator, translatorFor } from '../../text/catalogue.js';
import { reviewGameButton } from '../board/buttons.js';
import { boardFrame } from '../board/frame.js';
import { duelPost, duelStatus } from './text.js';

export const duelPostView: View = async (reader, duelId, { serial, locale }) => {
  const duel = await readDuel(reader, duelId);
  if (!duel) return null;
  const t = translatorFor(locale);
  const invited = duel.stage === 'invited' ? duel.seats[1].userId : null;
  return {
    content: duelPost(t, duel),
    rows: rowsOf(postButtons(t, duel, serial)),
    pings: invited === null ? [] : [invited],
  };
};

export const duelBoardView: View = async (reader, gameId, message) => {
  const game = await readGame(reader, gameId);
  if (!game) return null;
  const t = translatorFor(message.locale);
  const duel = await readDuel(reader, game.contestId ?? '');
  if (!duel) return boardFrame(reader, game, message, { tags: [t('tag-duel')] });
  const review = reviewGameButton(t, gameId);
  const played = duel.seats[0].result !== null;
  return boardFrame(reader, game, message, {
    tags: [t('tag-duel')],
    status: duelStatus(t, game, duel, rivalOf(duel, game.ownerId)),
    rows: rowsOf(
      duel.stage === 'racing' ? [resignButton(t, duel)] : played ? [...rematchButtons(t, duel), review] : [],
    ),
  });
};

function postButtons(t: Translator, duel: DuelView, serial: number): Button[] {
  const { id, stage } = duel;
  const callOff = (label: string): Button => button(label, customId('duel-off', id, serial));
  const board = (label: string): Button => button(label, customId('duel-ready', id), { style: 'main' });
  if (stage === 'invited')
    return [
      button(t('button-accept'), customId('duel-accept', id, serial), { style: 'main' }),
      callOff(t('button-decline')),
    ];
  if (stage === 'accepted') return [board(t('button-ready')), callOff(t('button-call-off'))];
  if (stage === 'racing') return [board(t('button-my-board')), resignButton(t, duel)];
  const review = button(t('button-review'), customId('duel-review', id));
  return duel.seats[0].result === null ? [] : [...rematchButtons(t, duel), review];
}

function resignButton(t: Translator, { id }: DuelView): Button {
  return button(t('button-resign'), customId('resign', id));
}

function rematchButtons(t: Translator, { id, seats }: DuelView): Button[] {
  const possible = seats.every(({ userId, result }) => userId !== null && result !== null);
  return possible ? [button(t('button-rematch'), customId('rematch', id), { style: 'main' })] : [];
}

function rowsOf(buttons: readonly Button[]): Row[] {
  return buttons.length === 0 ? [] : [row(...buttons)];
}
