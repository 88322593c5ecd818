import { button, type Button, customId, type Row, row } from '../../discord/message.js';
import type { View } from '../../discord/presenter/view.js';
import { readGame } from '../../games/access.js';
import {
  hasResult,
  hostOf,
  isOpen,
  MAX_RACERS,
  type RaceView,
  readRace,
} from '../../games/modes/race/views.js';
import { readName } from '../../games/scores/names.js';
import { type GameView, scopeOf } from '../../games/views.js';
import { type Translator, translatorFor } from '../../text/catalogue.js';
import { reviewGameButton, soloGameButton } from '../board/buttons.js';
import { boardFrame } from '../board/frame.js';
import { listedSeats, racePost, raceStatus, standingTag } from './text.js';

export const racePostView: View = async (reader, raceId, { serial, locale }) => {
  const race = await readRace(reader, raceId);
  if (!race) return null;
  const t = translatorFor(locale);
  const names = listedSeats(race).map(
    async ({ userId }) => [userId, await readName(reader, scopeOf(raceId), userId)] as const,
  );
  const invited = race.stage === 'invited' && race.seats[1]?.userId;
  return {
    content: racePost(t, race, new Map(await Promise.all(names))),
    rows: rowsOf(postButtons(t, race, serial)),
    pings: invited ? [invited] : [],
  };
};

export const raceBoardView: View = async (reader, gameId, message) => {
  const game = await readGame(reader, gameId);
  if (!game) return null;
  const t = translatorFor(message.locale);
  const race = await readRace(reader, game.contestId ?? '');
  const seat = race?.seats.find((each) => each.gameId === gameId);
  if (!race || !seat) return boardFrame(reader, game, message, { tags: [t('tag-race')] });
  const isRanked = race.stage === 'racing' && game.status === 'playing';
  const hasRival = race.seats.length === 2 && (race.stage === 'racing' || hasResult(race));
  return boardFrame(reader, game, message, {
    tags: [isRanked || hasRival ? standingTag(t, game, race) : t('tag-race')],
    status: raceStatus(t, game, race, seat),
    rows: rowsOf(seat.hasResigned && isOpen(race) ? [soloGameButton(t)] : boardButtons(t, race, game)),
  });
};

function postButtons(t: Translator, race: RaceView, serial: number): Button[] {
  const { id, stage } = race;
  const callOff = (label: string): Button => button(label, customId('duel-off', id, serial));
  const board = (label: string): Button => button(label, customId('duel-ready', id), { style: 'main' });
  if (stage === 'gathering')
    return [
      board(t(race.seats.length < MAX_RACERS ? 'button-join' : 'button-my-board')),
      button(t('button-start-race'), customId('race-start', id, serial)),
      callOff(t('button-leave')),
    ];
  if (stage === 'invited')
    return [
      button(t('button-accept'), customId('duel-accept', id, serial), { style: 'main' }),
      callOff(t('button-decline')),
    ];
  if (stage === 'accepted') return [board(t('button-ready')), callOff(t('button-call-off'))];
  if (stage === 'racing') return [board(t('button-my-board')), resignButton(t, race)];
  const review = button(t('button-review'), customId('duel-review', id));
  return hasResult(race) ? [...rematchButtons(race, t('button-rematch')), review] : [];
}

/** A board in play always has a row of these, so that its arrows stay where they are at the start. */
function boardButtons(t: Translator, race: RaceView, game: GameView): Button[] {
  if (hasResult(race))
    return [
      ...rematchButtons(race, t('button-post-rematch')),
      ...(game.position.moves > 0 ? [reviewGameButton(t, game.id)] : []),
    ];
  if (!isOpen(race)) return [soloGameButton(t)];
  if (race.stage === 'racing') return game.status === 'playing' ? [resignButton(t, race)] : [];
  const isHost = race.stage === 'gathering' && hostOf(race) === game.ownerId;
  return [
    ...(isHost ? [button(t('button-start-race'), customId('race-start', race.id))] : []),
    button(t(race.isDuel ? 'button-call-off' : 'button-leave'), customId('duel-off', race.id)),
  ];
}

function resignButton(t: Translator, { id }: RaceView): Button {
  return button(t('button-resign'), customId('resign', id));
}

function rematchButtons({ id, isDuel, seats }: RaceView, label: string): Button[] {
  const lacksRival = isDuel && seats.some(({ userId }) => userId === null);
  return lacksRival ? [] : [button(label, customId('rematch', id), { style: 'main' })];
}

function rowsOf(buttons: readonly Button[]): Row[] {
  return buttons.length === 0 ? [] : [row(...buttons)];
}
