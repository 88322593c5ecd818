import type { Command } from '../../discord/feature.js';
import { viewGame } from '../../games/access.js';
import { isRefusal } from '../../games/refusals.js';
import { showAgain } from '../board/show.js';
import { flagOption } from '../options.js';

export const show: Command = {
  name: '2048 show',
  description: 'command-show',
  options: [flagOption('private', 'option-private')],
  answers: 'public',
  async run(request, deps) {
    const game = await viewGame(deps.service, request.member, null, 'show');
    return isRefusal(game) ? game : showAgain(request, deps, game);
  },
};
