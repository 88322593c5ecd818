import { checkAccess } from '../../discord/access.js';
import type { Command, Dependencies, Feature, Route } from '../../discord/feature.js';
import { button, customId, type Row, row } from '../../discord/message.js';
import type { View } from '../../discord/presenter/view.js';
import type { Request } from '../../discord/request.js';
import { sideOf } from '../../engine/grid.js';
import { RULE_NAMES } from '../../engine/rules.js';
import { readGame } from '../../games/access.js';
import {
  checkMayEndCoop,
  endCoop,
  type EndingWanted,
  openCoop,
  readContributors,
} from '../../games/modes/coop/play.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import type { GameService } from '../../games/service.js';
import type { GameView } from '../../games/views.js';
import { COOP_TEXT, coopCredits, coopStatus } from '../../text/coop.js';
import { reviewGameButton } from '../board/buttons.js';
import { boardFrame } from '../board/frame.js';
import { showBoard } from '../board/show.js';
import { confirmed } from '../confirm.js';
import { RULES_OPTION, SIZE_OPTION, sizeAndRulesIn } from '../play/start.js';
import { allowPublicPost } from '../posting.js';

const command: Command = {
  name: '2048 coop',
  description: COOP_TEXT.command,
  options: [SIZE_OPTION, RULES_OPTION],
  access: 'server-members',
  answers: 'public',
  run: (request, deps) =>
    showCoop(request, deps, {
      size: request.integer('size'),
      rules: request.choice('rules', RULE_NAMES),
    }),
};

/** `coop:<side>:<rules>` */
const againButton: Route = {
  name: 'coop',
  access: 'server-members',
  answers: 'public',
  async run(request, deps) {
    const wanted = sizeAndRulesIn(request);
    return isRefusal(wanted) ? wanted : showCoop(request, deps, wanted);
  },
};

async function showCoop(
  request: Request,
  deps: Dependencies,
  wanted: Parameters<typeof openCoop>[3],
): Promise<Refusal | void> {
  const game =
    (await allowPublicPost(request, deps)) ??
    (await openCoop(deps.service, request.member, request.channelId, wanted));
  return isRefusal(game) ? game : showBoard(request, deps, game, 'public');
}

/** `coop-end:<game>` */
const endButton = confirmed({
  name: 'coop-end',
  label: COOP_TEXT.end,
  async ask(request, { service }) {
    return (
      (await checkMayEndCoop(service, request.member, await endingWanted(service, request))) ??
      COOP_TEXT.endQuestion
    );
  },
  async act(request, { service }) {
    const game = await endCoop(service, request.member, await endingWanted(service, request));
    return isRefusal(game) ? game : COOP_TEXT.ended;
  },
});

async function endingWanted(service: GameService, request: Request): Promise<EndingWanted> {
  const isModerator = (await checkAccess(service, request, 'moderators')) === null;
  return { gameId: request.args[0] ?? '', isModerator };
}

const coopView: View = async (reader, gameId, placement, service) => {
  const game = await readGame(reader, gameId);
  if (!game) return null;
  const playing = game.status === 'playing';
  return boardFrame(reader, game, placement, {
    communal: true,
    player: COOP_TEXT.player,
    status: playing ? coopStatus(game) : coopCredits(game, await readContributors(service, reader, gameId)),
    rows: [playing ? row(button(COOP_TEXT.end, customId('coop-end', gameId))) : afterGameRow(game)],
  });
};

function afterGameRow({ id, position, rules, status }: GameView): Row {
  const again = button(COOP_TEXT.again, customId('coop', sideOf(position.grid), rules), { style: 'main' });
  return status === 'reset' ? row(again) : row(again, reviewGameButton(id));
}

export const coop: Feature = {
  commands: [command],
  controls: [againButton, endButton],
  views: { coop: coopView },
};
