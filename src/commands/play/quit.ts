import type { Command } from '../../discord/feature.js';
import { isRefusal } from '../../games/refusals.js';
import { quitGame } from '../../games/solo.js';
import { DISPLAY } from '../../store/records/display.js';
import { PLAY, quitNotice } from '../../text/play.js';
import { finishedRow } from '../board/buttons.js';

export const quit: Command = {
  name: '2048 quit',
  description: PLAY.quit,
  answers: 'private',
  async run(request, { world }) {
    const game = await quitGame(world, request.member, null);
    if (isRefusal(game)) return game;
    const placement = (await world.store.get(DISPLAY, game.id))?.current;
    await request.respond.reply({
      content: quitNotice(game),
      rows: [finishedRow(game, !placement?.private)],
    });
  },
};
