import { checkAccess } from '../../discord/access.js';
import type { Command, Feature, Route, Services } from '../../discord/feature.js';
import { button, customId, type Row, row } from '../../discord/message.js';
import type { View } from '../../discord/presenter/view.js';
import type { Request } from '../../discord/request.js';
import { sideOf } from '../../engine/grid.js';
import { RULE_NAMES } from '../../engine/rules.js';
import { ageCoop, COOP_JOB, coopMode, coopToEnd, endCoop, openCoop, readCrew } from '../../games/coop.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import type { World } from '../../games/world.js';
import { GAME, type Game } from '../../store/records/game.js';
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
  run: (request, services) =>
    showCoop(request, services, {
      size: request.integer('size'),
      rules: request.choice('rules', RULE_NAMES),
    }),
};

/** `coop:<side>:<rules>` */
const againButton: Route = {
  name: 'coop',
  access: 'server-members',
  answers: 'public',
  async run(request, services) {
    const wanted = sizeAndRulesIn(request);
    return isRefusal(wanted) ? wanted : showCoop(request, services, wanted);
  },
};

async function showCoop(
  request: Request,
  services: Services,
  wanted: Parameters<typeof openCoop>[3],
): Promise<Refusal | void> {
  const game =
    (await allowPublicPost(request, services)) ??
    (await openCoop(services.world, request.member, request.channelId, wanted));
  return isRefusal(game) ? game : showBoard(request, services, game, 'public');
}

/** `coop-end:<game>` */
const endButton = confirmed({
  name: 'coop-end',
  label: COOP_TEXT.end,
  async ask(request, { world }) {
    const game = await coopToEnd(world, world.store, request.member, await endingWanted(world, request));
    return isRefusal(game) ? game : COOP_TEXT.endQuestion;
  },
  async act(request, { world }) {
    const game = await endCoop(world, request.member, await endingWanted(world, request));
    return isRefusal(game) ? game : COOP_TEXT.ended;
  },
});

async function endingWanted(world: World, request: Request): Promise<Parameters<typeof endCoop>[2]> {
  const isModerator = (await checkAccess(world, request, 'moderators')) === null;
  return { gameId: request.args[0] ?? '', isModerator };
}

const coopView: View = async (reader, gameId, placement, world) => {
  const game = await reader.get(GAME, gameId);
  if (!game) return null;
  const playing = game.status === 'playing';
  return boardFrame(reader, game, placement, {
    communal: true,
    player: COOP_TEXT.player,
    status: playing ? coopStatus(game) : coopCredits(game, await readCrew(world, reader, gameId)),
    rows: [playing ? row(button(COOP_TEXT.end, customId('coop-end', gameId))) : afterGameRow(game)],
  });
};

function afterGameRow({ id, position, rules, status }: Game): Row {
  const again = button(COOP_TEXT.again, customId('coop', sideOf(position.grid), rules), { style: 'main' });
  return status === 'reset' ? row(again) : row(again, reviewGameButton(id));
}

export const coop: Feature = {
  commands: [command],
  controls: [againButton, endButton],
  views: { coop: coopView },
  jobs: { [COOP_JOB]: (job, { world }) => ageCoop(world, job.subjectId) },
  modes: { coop: coopMode },
};
