import { button, type Button, customId, type Row, row } from '../../discord/message.js';
import type { View } from '../../discord/presenter/view.js';
import { readGame } from '../../games/access.js';
import { type DuelView, readDuel, rivalOf } from '../../games/modes/duel/views.js';
import { duelPost, DUELS, duelStatus } from '../../text/duel.js';
import { reviewGameButton } from '../board/buttons.js';
import { boardFrame } from '../board/frame.js';

export const duelPostView: View = async (reader, duelId, { serial }) => {
  const duel = await readDuel(reader, duelId);
  if (!duel) return null;
  const invited = duel.stage === 'invited' ? duel.seats[1].userId : null;
  return {
    content: duelPost(duel),
    rows: rowsOf(postButtons(duel, serial)),
    pings: invited === null ? [] : [invited],
  };
};

export const duelBoardView: View = async (reader, gameId, placement) => {
  const game = await readGame(reader, gameId);
  if (!game) return null;
  const duel = await readDuel(reader, game.contestId ?? '');
  if (!duel) return boardFrame(reader, game, placement, { tags: [DUELS.tag] });
  const review = reviewGameButton(gameId);
  const played = duel.seats[0].result !== null;
  return boardFrame(reader, game, placement, {
    tags: [DUELS.tag],
    status: duelStatus(game, duel, rivalOf(duel, game.ownerId)),
    rows: rowsOf(
      duel.stage === 'racing' ? [resignButton(duel)] : played ? [...rematchButtons(duel), review] : [],
    ),
  });
};

function postButtons(duel: DuelView, serial: number): Button[] {
  const { id, stage } = duel;
  const callOff = (label: string): Button => button(label, customId('duel-off', id, serial));
  const board = (label: string): Button => button(label, customId('duel-ready', id), { style: 'main' });
  if (stage === 'invited')
    return [
      button(DUELS.accept, customId('duel-accept', id, serial), { style: 'main' }),
      callOff(DUELS.decline),
    ];
  if (stage === 'accepted') return [board(DUELS.ready), callOff(DUELS.callOff)];
  return stage === 'racing' ? [board(DUELS.myBoard), resignButton(duel)] : rematchButtons(duel);
}

function resignButton({ id }: DuelView): Button {
  return button(DUELS.resign, customId('resign', id));
}

function rematchButtons({ id, seats }: DuelView): Button[] {
  const possible = seats.every(({ userId, result }) => userId !== null && result !== null);
  return possible ? [button(DUELS.rematch, customId('rematch', id), { style: 'main' })] : [];
}

function rowsOf(buttons: readonly Button[]): Row[] {
  return buttons.length === 0 ? [] : [row(...buttons)];
}
