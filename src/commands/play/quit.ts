import { messageOf } from '../../discord/displays/lookup.js';
import type { Command } from '../../discord/feature.js';
import { quitGame } from '../../games/modes/solo/play.js';
import { isRefusal } from '../../games/refusals.js';
import { PLAY, quitNotice } from '../../text/play.js';
import { finishedRow } from '../board/buttons.js';

export const quit: Command = {
  name: '2048 quit',
  description: PLAY.quit,
  answers: 'private',
  async run(request, { service }) {
    const game = await quitGame(service, request.member, null);
    if (isRefusal(game)) return game;
    const placement = await messageOf(service, game.id);
    await request.respond.reply({
      content: quitNotice(game),
      rows: [finishedRow(game, !placement?.private)],
    });
  },
};
