import type { Command } from '../../discord/feature.js';
import { findGame } from '../../games/access.js';
import { isRefusal } from '../../games/refusals.js';
import { PLAY } from '../../text/play.js';
import { showAgain } from '../board/show.js';
import { flagOption } from '../options.js';

export const show: Command = {
  name: '2048 show',
  description: PLAY.show,
  options: [flagOption('private', PLAY.private)],
  answers: 'public',
  async run(request, services) {
    const { world } = services;
    const game = await findGame(world, world.store, request.member, null, 'show');
    return isRefusal(game) ? game : showAgain(request, services, game);
  },
};
