import { messageOf } from '../../discord/displays/lookup.js';
import type { Dependencies, Route } from '../../discord/feature.js';
import { button, customId, type Message, type Row, row } from '../../discord/message.js';
import type { Request } from '../../discord/request.js';
import { viewGame } from '../../games/access.js';
import { isRefusal } from '../../games/refusals.js';
import type { GameView } from '../../games/views.js';
import { gameSummary } from '../../text/board.js';
import { lines } from '../../text/format.js';
import { postBoardButton, shareGameButton } from '../board/buttons.js';
import { catchUp, renewToken } from '../board/press.js';
import { echoOf } from '../board/show.js';
import { lookButton } from './look.js';

/** `more[:<game>]` opens the private menu of all that a solo game offers besides its moves. */
export const moreButton: Route = {
  name: 'more',
  answers: 'private',
  async run(request, deps) {
    const game = await viewGame(deps.service, request.member, request.args[0] ?? null);
    if (isRefusal(game)) return game;
    if (game.status !== 'playing') {
      await catchUp(request, deps, game.id);
      return { refusal: 'ended', game };
    }
    // The board may be on screen before the store knows of it.
    await deps.presenter.postingIn(request.channelId);
    await renewToken(request, deps, game.id);
    await request.respond.reply({
      content: lines(gameSummary(request.t, game), request.t('menu')),
      rows: await menuRows(request, deps, game),
    });
  },
};

/** `menu:<game>` goes back to the menu from a question. */
export const backToMenuButton: Route = {
  name: 'menu',
  answers: 'update',
  async run(request, deps) {
    const game = await viewGame(deps.service, request.member, request.args[0] ?? '');
    return isRefusal(game) ? game : request.respond.update(await menuWithBoard(request, deps, game));
  },
};

/** The menu under a copy of the grid, so that what was done from it is seen and can be done again. */
export async function menuWithBoard(request: Request, deps: Dependencies, game: GameView): Promise<Message> {
  const echo = await echoOf(request, deps, game, game.status === 'playing' && request.t('menu'));
  return game.status === 'playing' ? { ...echo, rows: await menuRows(request, deps, game) } : echo;
}

async function menuRows({ t }: Request, { service }: Dependencies, { id }: GameView): Promise<Row[]> {
  const isPrivate = (await messageOf(service, id))?.private ?? true;
  return [
    row(
      button(t('button-undo'), customId('take-back', id)),
      button(t('button-hint'), customId('hint', id)),
      lookButton(t, id),
    ),
    row(button(t('button-type-moves'), customId('type', id)), shareGameButton(t, id)),
    row(
      button(t('button-other-games'), isPrivate ? customId('games') : customId('games', 'public')),
      button(t('button-end-game'), customId('end', id)),
    ),
    ...(isPrivate ? [row(postBoardButton(t, id))] : []),
  ];
}
