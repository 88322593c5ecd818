import type { Command } from '../../discord/feature.js';
import { memberId } from '../../games/ids.js';
import { parseKeys, playKeys } from '../../games/moves.js';
import { isRefusal } from '../../games/refusals.js';
import { PLAY } from '../../text/play.js';
import { echoBoard } from '../board/show.js';
import { required, textOption } from '../options.js';

/** Typed keys share one commit and one edit, so each costs a fraction of a press. */
const KEYS_A_PRESS = 8;

export const move: Command = {
  name: '2048 move',
  description: PLAY.move,
  options: [required(textOption('keys', PLAY.keys))],
  answers: 'private',
  async run(request, services) {
    const keys = parseKeys(request.string('keys') ?? '');
    if (isRefusal(keys)) return keys;
    services.limits.presses.spend(memberId(request.member), Math.floor(keys.length / KEYS_A_PRESS));
    const game = await playKeys(services.world, request.member, {
      gameId: null,
      keys,
      pressId: request.interaction.id,
    });
    if (isRefusal(game)) return game;
    if (game.last.type === 'moved') services.metrics.moved(game.last.count);
    return echoBoard(request, services, game);
  },
};
