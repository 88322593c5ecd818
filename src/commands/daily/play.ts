import type { Command, Route, Services } from '../../discord/feature.js';
import { row } from '../../discord/message.js';
import type { View } from '../../discord/presenter/view.js';
import type { Request } from '../../discord/request.js';
import { emptyGrid } from '../../engine/grid.js';
import { openDaily } from '../../games/daily/days.js';
import { findDailyGame, joinDaily } from '../../games/daily/play.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import { dailyIdOf } from '../../games/scores/boards.js';
import { DAILY } from '../../store/records/daily.js';
import { GAME } from '../../store/records/game.js';
import { DAILY_TEXT, dailyStatus } from '../../text/daily.js';
import { reviewGameButton, shareGameButton } from '../board/buttons.js';
import { boardFrame } from '../board/frame.js';
import { showBoard } from '../board/show.js';
import { explainWorkFailure } from '../work-failure.js';
import { resultsButton } from './buttons.js';

/** `daily` always means today's, however old the message that carries it. */
export const playDailyButton: Route = {
  name: 'daily',
  access: 'server-members',
  answers: 'private',
  run: playDaily,
};

export const daily: Command = { ...playDailyButton, name: '2048 daily', description: DAILY_TEXT.command };

/** `my-daily:<day's number>`: the way back to a private board, and so to its review. */
export const myDailyButton: Route = {
  name: 'my-daily',
  access: 'server-members',
  answers: 'private',
  async run(request, services) {
    const { scope, userId } = request.member;
    const game = await findDailyGame(services.world.store, dailyIdOf(scope, Number(request.args[0])), userId);
    return game ? showBoard(request, services, game, 'private') : { refusal: 'no-daily-game' };
  },
};

async function playDaily(request: Request, services: Services): Promise<Refusal | void> {
  const { world, workers } = services;
  let dailyId: string;
  try {
    dailyId = await openDaily(world, request.member.scope, async (seed) => {
      await request.respond.defer('private');
      return workers.run('puzzle', { seed, weights: await workers.weightsFor(emptyGrid(4)) });
    });
  } catch (error) {
    await request.respond.reply(explainWorkFailure(services, error, request.name));
    return;
  }
  const game = await joinDaily(world, request.member, dailyId, request.lineage);
  return isRefusal(game) ? game : showBoard(request, services, game, 'private');
}

export const dailyView: View = async (reader, gameId, placement) => {
  const game = await reader.get(GAME, gameId);
  if (!game) return null;
  const stored = await reader.get(DAILY, game.contestId ?? '');
  const afterwards = row(
    ...(stored ? [resultsButton(stored.day.number)] : []),
    reviewGameButton(gameId),
    shareGameButton(gameId),
  );
  return boardFrame(reader, game, placement, {
    tags: [DAILY_TEXT.tag],
    status: dailyStatus(game, stored),
    rows: game.status === 'playing' || game.status === 'reset' ? [] : [afterwards],
  });
};
