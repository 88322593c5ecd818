import { messageOf } from '../../discord/displays/lookup.js';
import type { Command } from '../../discord/feature.js';
import { quitGame } from '../../games/modes/solo/play.js';
import { isRefusal } from '../../games/refusals.js';
import type { GameView } from '../../games/views.js';
import type { Translator } from '../../text/catalogue.js';
import { lines } from '../../text/format.js';
import { finishedRow } from '../board/buttons.js';
import { outcomeLine } from '../scores/outcome.js';

export const quit: Command = {
  name: '2048 quit',
  description: 'command-quit',
  answers: 'private',
  async run(request, { service }) {
    const game = await quitGame(service, request.member, null);
    if (isRefusal(game)) return game;
    const message = await messageOf(service, game.id);
    await request.respond.reply({
      content: lines(quitNotice(request.t, game), await outcomeLine(request.t, service, game)),
      rows: [finishedRow(request.t, game, !message?.private)],
    });
  },
};

export function quitNotice(t: Translator, { position: { score, moves } }: GameView): string {
  return t('quit-done', { score, moves });
}
