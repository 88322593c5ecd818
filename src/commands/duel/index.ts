import type { Command, Dependencies, Feature, Route } from '../../discord/feature.js';
import { button, customId, row } from '../../discord/message.js';
import type { Request } from '../../discord/request.js';
import {
  acceptInvitation,
  callOff,
  checkOpponent,
  getReady,
  invite,
  resign,
  viewDuel,
} from '../../games/modes/duel/play.js';
import { isOpen, rivalOf } from '../../games/modes/duel/views.js';
import { finishedGameIn } from '../../games/players.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import { describeRefusal } from '../../text/refusals.js';
import { showBoard } from '../board/show.js';
import { giveReview } from '../coach/review.js';
import { confirmed } from '../confirm.js';
import { required, userOption } from '../options.js';
import { allowPublicPost } from '../posting.js';
import { duelBoardView, duelPostView } from './views.js';

const POST_VIEW = 'duel-post';

const duel: Command = {
  name: '2048 duel',
  description: 'command-duel',
  options: [required(userOption('opponent', 'option-opponent'))],
  access: 'server-members',
  answers: 'public',
  async run(request, deps) {
    const opponent = request.user('opponent');
    if (!opponent?.isMember) return { refusal: 'bad-opponent', why: 'absent' };
    if (opponent.isBot) return { refusal: 'bad-opponent', why: 'bot' };
    return postInvitation(request, deps, opponent.id);
  },
};

/** `rematch:<duel>` */
const rematchButton: Route = {
  name: 'rematch',
  access: 'server-members',
  answers: 'public',
  async run(request, deps) {
    const last = await viewDuel(deps.service, request.member, request.args[0] ?? '');
    if (isRefusal(last)) return last;
    const { userId } = rivalOf(last, request.member.userId);
    if (userId === null) return { refusal: 'duel-gone' };
    if (await deps.directory.hasLeft(request.member.scope, userId))
      return { refusal: 'bad-opponent', why: 'absent' };
    return postInvitation(request, deps, userId);
  },
};

/** `duel-review:<duel>`, on the public post, since a private board is gone once it is dismissed. */
const reviewButton: Route = {
  name: 'duel-review',
  access: 'server-members',
  answers: 'private',
  async run(request, deps) {
    const gameId = await finishedGameIn(deps.service, request.member, request.args[0] ?? '');
    return gameId ? giveReview(request, deps, { gameId, confirmed: false }) : { refusal: 'no-duel-game' };
  },
};

async function postInvitation(
  request: Request,
  deps: Dependencies,
  opponentId: string,
): Promise<Refusal | void> {
  const { service, presenter } = deps;
  const invitation =
    (await checkOpponent(service, request.member, opponentId)) ??
    (await allowPublicPost(request, deps)) ??
    (await invite(service, request.member, opponentId));
  if (isRefusal(invitation)) return offerBoard(request, invitation);
  const { id, seats } = invitation;
  await presenter.post(request, { id, view: POST_VIEW, ownerId: seats[0].userId }, 'public');
}

/** Whoever is already in a duel gets the way back to it, since its message may be gone. */
async function offerBoard(request: Request, refusal: Refusal): Promise<Refusal | void> {
  if (refusal.refusal !== 'already-duelling') return refusal;
  const rows = [
    row(button(request.t('button-my-board'), customId('duel-ready', refusal.duelId), { style: 'main' })),
  ];
  await request.respond.reply({ content: describeRefusal(request.t, refusal), rows });
}

/** `<name>:<duel>:<serial>`: a button that changes the duel's public message. */
function postButton(name: string, act: typeof callOff): Route {
  return {
    name,
    access: 'server-members',
    answers: 'update',
    async run(request, { service, presenter }) {
      const [duelId = '', serial] = request.args;
      const refusal = await presenter.holdEdits(duelId, async () => {
        const changed = await act(service, request.member, duelId);
        if (isRefusal(changed)) return changed;
        await presenter.adopt(request, duelId, Number(serial));
        return presenter.answer(request, duelId);
      });
      return refusal ? offerBoard(request, refusal) : undefined;
    },
  };
}

/** `duel-ready:<duel>`, which also brings back a board that was dismissed. */
const readyButton: Route = {
  name: 'duel-ready',
  access: 'server-members',
  answers: 'private',
  async run(request, deps) {
    const game = await getReady(deps.service, request.member, request.args[0] ?? '');
    return isRefusal(game) ? game : showBoard(request, deps, game, 'private');
  },
};

/** `resign:<duel>` */
const resignControl = confirmed({
  name: 'resign',
  label: 'button-resign',
  async ask({ member, args, t }, { service }) {
    const found = await viewDuel(service, member, args[0] ?? '');
    if (isRefusal(found)) return found;
    return isOpen(found) ? t('resign-question') : { refusal: 'duel-over' };
  },
  async act({ member, args, t }, { service }) {
    const ended = await resign(service, member, args[0] ?? '');
    return isRefusal(ended) ? ended : t('resign-done');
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
    reviewButton,
  ],
  views: { duel: duelBoardView, [POST_VIEW]: duelPostView },
};
