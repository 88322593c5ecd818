import { button, type Button, customId, type Row, row } from '../../discord/message.js';
import type { View } from '../../discord/presenter/view.js';
import { duelOf } from '../../games/duels/course.js';
import { rivalOf } from '../../games/duels/players.js';
import { DUEL, type Duel } from '../../store/records/duel.js';
import { GAME } from '../../store/records/game.js';
import { DUELS, duelPost, duelStatus } from '../../text/duel.js';
import { reviewGameButton } from '../board/buttons.js';
import { boardFrame } from '../board/frame.js';

export const duelPostView: View = async (reader, duelId, { serial }) => {
  const duel = await reader.get(DUEL, duelId);
  if (!duel) return null;
  const invited = duel.stage === 'invited' ? duel.seats[1].userId : null;
  return {
    content: duelPost(duel),
    rows: rowsOf(postButtons(duel, serial)),
    pings: invited === null ? [] : [invited],
  };
};

export const duelBoardView: View = async (reader, gameId, placement) => {
  const game = await reader.get(GAME, gameId);
  if (!game) return null;
  const duel = await duelOf(reader, game);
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

function postButtons(duel: Duel, serial: number): Button[] {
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

function resignButton({ id }: Duel): Button {
  return button(DUELS.resign, customId('resign', id));
}

function rematchButtons({ id, seats }: Duel): Button[] {
  const possible = seats.every(({ userId, result }) => userId !== null && result !== null);
  return possible ? [button(DUELS.rematch, customId('rematch', id), { style: 'main' })] : [];
}

function rowsOf(buttons: readonly Button[]): Row[] {
  return buttons.length === 0 ? [] : [row(...buttons)];
}
