import type { Command, Feature, Route, Services } from '../../discord/feature.js';
import { button, customId, row } from '../../discord/message.js';
import type { Request } from '../../discord/request.js';
import { ageDuel, DUEL_JOB, DUEL_SCORES_JOB, duelMode, publishScores } from '../../games/duels/course.js';
import {
  acceptInvitation,
  callOff,
  checkOpponent,
  findDuel,
  getReady,
  invite,
  resign,
  rivalOf,
} from '../../games/duels/players.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import { isOpen } from '../../store/records/duel.js';
import { DUELS } from '../../text/duel.js';
import { describeRefusal } from '../../text/refusals.js';
import { showBoard } from '../board/show.js';
import { confirmed } from '../confirm.js';
import { required, userOption } from '../options.js';
import { allowPublicPost } from '../posting.js';
import { duelBoardView, duelPostView } from './duel-views.js';

const POST_VIEW = 'duel-post';

const duel: Command = {
  name: '2048 duel',
  description: DUELS.command,
  options: [required(userOption('opponent', DUELS.opponent))],
  access: 'server-members',
  answers: 'public',
  async run(request, services) {
    const opponent = request.user('opponent');
    if (!opponent?.isMember) return { refusal: 'bad-opponent', why: 'absent' };
    if (opponent.isBot) return { refusal: 'bad-opponent', why: 'bot' };
    return postInvitation(request, services, opponent.id);
  },
};

/** `rematch:<duel>` */
const rematchButton: Route = {
  name: 'rematch',
  access: 'server-members',
  answers: 'public',
  async run(request, services) {
    const last = await findDuel(services.world.store, request.member, request.args[0] ?? '');
    if (isRefusal(last)) return last;
    const { userId } = rivalOf(last, request.member.userId);
    return userId === null ? { refusal: 'duel-gone' } : postInvitation(request, services, userId);
  },
};

async function postInvitation(
  request: Request,
  services: Services,
  opponentId: string,
): Promise<Refusal | void> {
  const { world, presenter } = services;
  const invitation =
    (await checkOpponent(world, request.member, opponentId)) ??
    (await allowPublicPost(request, services)) ??
    (await invite(world, request.member, opponentId));
  if (isRefusal(invitation)) return offerBoard(request, invitation);
  const { id, seats } = invitation;
  await presenter.post(request, { id, view: POST_VIEW, ownerId: seats[0].userId }, 'public');
}

/** Whoever is already in a duel gets the way back to it, since its message may be gone. */
async function offerBoard(request: Request, refusal: Refusal): Promise<Refusal | void> {
  if (refusal.refusal !== 'already-duelling') return refusal;
  const rows = [row(button(DUELS.myBoard, customId('duel-ready', refusal.duelId), { style: 'main' }))];
  await request.respond.reply({ content: describeRefusal(refusal), rows });
}

/** `<name>:<duel>:<serial>`: a button that changes the duel's public message. */
function postButton(name: string, act: typeof callOff): Route {
  return {
    name,
    access: 'server-members',
    answers: 'update',
    async run(request, { world, presenter }) {
      const [duelId = '', serial] = request.args;
      const changed = await act(world, request.member, duelId);
      if (isRefusal(changed)) return offerBoard(request, changed);
      await presenter.adopt(request, duelId, Number(serial));
      presenter.answer(request, duelId);
    },
  };
}

/** `duel-ready:<duel>`, which also brings back a board that was dismissed. */
const readyButton: Route = {
  name: 'duel-ready',
  access: 'server-members',
  answers: 'private',
  async run(request, services) {
    const game = await getReady(services.world, request.member, request.args[0] ?? '');
    return isRefusal(game) ? game : showBoard(request, services, game, 'private');
  },
};

/** `resign:<duel>` */
const resignControl = confirmed({
  name: 'resign',
  label: DUELS.resign,
  async ask({ member, args }, { world }) {
    const found = await findDuel(world.store, member, args[0] ?? '');
    if (isRefusal(found)) return found;
    return isOpen(found) ? DUELS.resignQuestion : { refusal: 'duel-over' };
  },
  async act({ member, args }, { world }) {
    const ended = await resign(world, member, args[0] ?? '');
    return isRefusal(ended) ? ended : DUELS.resigned;
  },
});

export const duels: Feature = {
  commands: [duel],
  controls: [
    postButton('duel-accept', acceptInvitation),
    postButton('duel-off', callOff),
    readyButton,
    resignControl,
    rematchButton,
  ],
  views: { duel: duelBoardView, [POST_VIEW]: duelPostView },
  jobs: {
    [DUEL_JOB]: (job, { world }) => ageDuel(world, job.subjectId),
    [DUEL_SCORES_JOB]: (job, { world }) => publishScores(world, job.subjectId),
  },
  modes: { duel: duelMode },
};
