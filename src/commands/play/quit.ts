import { messageOf } from '../../discord/displays/lookup.js';
import type { Command, Dependencies, Route } from '../../discord/feature.js';
import { button, customId, type Message, row } from '../../discord/message.js';
import type { Request } from '../../discord/request.js';
import { viewGame } from '../../games/access.js';
import { quitGame } from '../../games/modes/solo/play.js';
import { isRefusal } from '../../games/refusals.js';
import type { GameView } from '../../games/views.js';
import type { Translator } from '../../text/catalogue.js';
import { lines } from '../../text/format.js';
import { finishedRow, shareWarning } from '../board/buttons.js';
import { outcomeLine } from '../scores/outcome.js';

export const quit: Command = {
  name: '2048 quit',
  description: 'command-quit',
  answers: 'private',
  async run(request, deps) {
    const game = await quitGame(deps.service, request.member, null);
    if (isRefusal(game)) return game;
    await request.respond.reply(await quitMessage(request, deps, game));
  },
};

/** `end:<game>` asks in place of the menu, and `end:<game>:yes` goes ahead. */
export const endGameButton: Route = {
  name: 'end',
  answers: 'update',
  async run(request, deps) {
    const { t, member, respond } = request;
    const [gameId = '', answer] = request.args;
    const game = await viewGame(deps.service, member, gameId);
    if (isRefusal(game)) return game;
    if (game.mode !== 'solo') return { refusal: 'other-mode' };
    if (answer === 'yes') {
      const ended = await quitGame(deps.service, member, gameId);
      return isRefusal(ended) ? ended : respond.update(await quitMessage(request, deps, ended));
    }
    if (game.status !== 'playing') return { refusal: 'ended', game };
    const buttons = [
      button(t('button-end-game'), customId('end', gameId, 'yes'), { style: 'danger' }),
      button(t('button-cancel'), customId('menu', gameId)),
    ];
    await respond.update({
      content: t('end-question', { score: game.position.score }),
      rows: [row(...buttons)],
    });
  },
};

async function quitMessage({ t }: Request, { service }: Dependencies, game: GameView): Promise<Message> {
  const message = await messageOf(service, game.id);
  return {
    content: lines(quitNotice(t, game), await outcomeLine(t, service, game), shareWarning(t, game)),
    rows: [finishedRow(t, game, !message?.private)],
  };
}

export function quitNotice(t: Translator, { position: { score, moves } }: GameView): string {
  return t('quit-done', { score, moves });
}
