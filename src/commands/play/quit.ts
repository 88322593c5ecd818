import type { Command } from '../../discord/feature.js';
import { isRefusal } from '../../games/refusals.js';
import { quitGame } from '../../games/solo.js';
import { PLAY, quitNotice } from '../../text/play.js';

export const quit: Command = {
  name: '2048 quit',
  description: PLAY.quit,
  answers: 'private',
  async run(request, { world }) {
    const game = await quitGame(world, request.member, null);
    if (isRefusal(game)) return game;
    await request.respond.reply(quitNotice(game));
  },
};
