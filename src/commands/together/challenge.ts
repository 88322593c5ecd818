import type { Feature, Route, Services } from '../../discord/feature.js';
import { button, customId, type Row, row } from '../../discord/message.js';
import type { View } from '../../discord/presenter/view.js';
import type { Request } from '../../discord/request.js';
import { gameOver } from '../../engine/moves.js';
import { findGame } from '../../games/access.js';
import { ageShare } from '../../games/challenges/closing.js';
import { attemptChallenge, challengeMode } from '../../games/challenges/play.js';
import { entryId, rankedEntry } from '../../games/challenges/results.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import { findShare, SHARE_JOB } from '../../games/shares.js';
import { quitGame } from '../../games/solo.js';
import type { World } from '../../games/world.js';
import { GAME, type Game } from '../../store/records/game.js';
import { ENTRY, type Share } from '../../store/records/share.js';
import { attemptStatus, CHALLENGE, finishQuestion } from '../../text/challenge.js';
import { quitNotice } from '../../text/play.js';
import { describeRefusal } from '../../text/refusals.js';
import { boardFrame } from '../board/frame.js';
import { showBoard } from '../board/show.js';
import { giveReview } from '../coach/review.js';
import { confirmed } from '../confirm.js';
import { gameMenu, isOnPrivateMessage, startGame } from '../play/start.js';

/** Plays a shared post: as a private attempt while its challenge is open, and afterwards as a solo game. */
export async function playShare(request: Request, services: Services, share: Share): Promise<Refusal | void> {
  request.respond.expect('private');
  const game = await attemptChallenge(services.world, request.member, share.id);
  if (game === null) return playAlone(request, services, share);
  if (!isRefusal(game)) return showBoard(request, services, game, 'private');
  if (game.refusal !== 'too-many-attempts') return game;
  const menu = gameMenu(customId('swap-attempt', share.id), CHALLENGE.chooseToFinish, game.games);
  await request.respond.reply({ content: describeRefusal(game), rows: [menu] });
}

/** A solo game has a seed of its own, so it tells nothing of the challenge's spawns. */
async function playAlone(request: Request, services: Services, share: Share): Promise<Refusal | void> {
  const { grid: start, rules, title } = share;
  if (gameOver(start)) return { refusal: 'dead-board' };
  return startGame(
    request,
    services,
    { start, rules, title, fileMissing: false },
    isOnPrivateMessage(request),
  );
}

/** A control whose first argument is a shared post. */
function onShare(name: string, run: typeof playShare): Route {
  return {
    name,
    answers: 'private',
    async run(request, services) {
      const share = await findShare(services.world.store, request.member.scope, request.args[0] ?? '');
      return share ? run(request, services, share) : { refusal: 'share-gone' };
    },
  };
}

async function findAttempt(world: World, { member }: Request, gameId = ''): Promise<Game | Refusal> {
  const game = await findGame(world, world.store, member, gameId);
  if (isRefusal(game)) return game;
  if (game.mode !== 'challenge') return { refusal: 'unknown-control' };
  return game.status === 'playing' ? game : { refusal: 'ended', game };
}

async function finishAttempt(world: World, request: Request, gameId?: string): Promise<Game | Refusal> {
  const game = await findAttempt(world, request, gameId);
  return isRefusal(game) ? game : quitGame(world, request.member, game.id);
}

/** `finish:<game>` */
const finishButton = confirmed({
  name: 'finish',
  label: CHALLENGE.finish,
  async ask(request, { world }) {
    const game = await findAttempt(world, request, request.args[0]);
    return isRefusal(game) ? game : finishQuestion(game, (await rankedEntry(world.store, game)) !== null);
  },
  async act(request, { world }) {
    const game = await finishAttempt(world, request, request.args[0]);
    return isRefusal(game) ? game : quitNotice(game);
  },
});

/** The answer to too many attempts: `swap-attempt:<share>`, with the one to finish as its value. */
const swapMenu = onShare('swap-attempt', async (request, services, share) => {
  const finished = await finishAttempt(services.world, request, request.values[0]);
  return isRefusal(finished) ? finished : playShare(request, services, share);
});

/** `review-attempt:<share>`, on a post that has closed. */
const reviewAttemptButton = onShare('review-attempt', async (request, services, share) => {
  const entry = await services.world.store.get(ENTRY, entryId(share.id, request.member.userId));
  const gameId = entry?.firstGameId;
  return gameId ? giveReview(request, services, { gameId, confirmed: false }) : { refusal: 'no-attempt' };
});

const attemptView: View = async (reader, gameId, placement) => {
  const game = await reader.get(GAME, gameId);
  if (!game) return null;
  const ranked = (await rankedEntry(reader, game)) !== null;
  return boardFrame(reader, game, placement, {
    tags: [ranked ? CHALLENGE.first : CHALLENGE.practice],
    status: attemptStatus(game, ranked),
    rows: [attemptRow(game)],
  });
};

function attemptRow({ id, status, contestId }: Game): Row {
  if (status === 'playing') return row(button(CHALLENGE.finish, customId('finish', id)));
  return row(
    button(CHALLENGE.again, customId('practise', contestId ?? ''), { style: 'main' }),
    button(CHALLENGE.solo, customId('play-alone', contestId ?? '')),
  );
}

export const challenges: Feature = {
  controls: [
    finishButton,
    swapMenu,
    reviewAttemptButton,
    onShare('practise', playShare),
    onShare('play-alone', playAlone),
  ],
  views: { challenge: attemptView },
  jobs: { [SHARE_JOB]: (job, { world }) => ageShare(world, job.subjectId) },
  modes: { challenge: challengeMode },
};
