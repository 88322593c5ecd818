import type { Command } from '../../discord/feature.js';
import { playPress } from '../../discord/moves.js';
import { parseKeys } from '../../games/moves.js';
import { isRefusal } from '../../games/refusals.js';
import { echoBoard } from '../board/show.js';
import { required, textOption } from '../options.js';

export const move: Command = {
  name: '2048 move',
  description: 'command-move',
  options: [required(textOption('keys', 'option-keys'))],
  answers: 'private',
  async run(request, deps, turn) {
    const keys = parseKeys(request.string('keys') ?? '');
    if (isRefusal(keys)) return keys;

    const game = await playPress(deps, turn, {
      gameId: null,
      keys,
      pressId: request.interaction.id,
    });
    return isRefusal(game) ? game : echoBoard(request, deps, game);
  },
};
