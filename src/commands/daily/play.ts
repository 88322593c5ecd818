import type { Command, Dependencies, Route } from '../../discord/feature.js';
import { row } from '../../discord/message.js';
import type { View } from '../../discord/presenter/view.js';
import type { Request } from '../../discord/request.js';
import { readGame } from '../../games/access.js';
import { openDaily, readDaily } from '../../games/modes/daily/days.js';
import { joinDaily, viewDailyGame } from '../../games/modes/daily/play.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import { status } from '../../text/board.js';
import { translatorFor } from '../../text/catalogue.js';
import { reviewGameButton, shareGameButton } from '../board/buttons.js';
import { boardFrame } from '../board/frame.js';
import { showBoard } from '../board/show.js';
import { explainWorkFailure } from '../work-failure.js';
import { resultsButton } from './buttons.js';
import { dailyStatus } from './text.js';

/** `daily` always means today's, however old the message that carries it. */
export const playDailyButton: Route = {
  name: 'daily',
  access: 'server-members',
  answers: 'private',
  run: playDaily,
};

export const daily: Command = { ...playDailyButton, name: '2048 daily', description: 'command-daily' };

/** `my-daily:<day's number>`: the way back to a private board, and so to its review. */
export const myDailyButton: Route = {
  name: 'my-daily',
  access: 'server-members',
  answers: 'private',
  async run(request, deps) {
    const game = await viewDailyGame(deps.service, request.member, Number(request.args[0]));
    return isRefusal(game) ? game : showBoard(request, deps, game, 'private');
  },
};

async function playDaily(request: Request, deps: Dependencies): Promise<Refusal | void> {
  const { service } = deps;
  let dailyId: string;
  try {
    dailyId = await openDaily(service, request.member.scope, () => request.respond.defer('private'));
  } catch (error) {
    await request.respond.reply(explainWorkFailure(request, deps, error));
    return;
  }
  const game = await joinDaily(service, request.member, dailyId, request.place);
  return isRefusal(game) ? game : showBoard(request, deps, game, 'private');
}

export const dailyView: View = async (reader, gameId, message) => {
  const game = await readGame(reader, gameId);
  if (!game) return null;
  const t = translatorFor(message.locale);
  const stored = await readDaily(reader, game.contestId ?? '');
  const afterwards = row(
    ...(stored ? [resultsButton(t, stored.day.number)] : []),
    reviewGameButton(t, gameId),
    shareGameButton(t, gameId),
  );
  return boardFrame(reader, game, message, {
    tags: [t('tag-daily')],
    status: stored ? dailyStatus(t, game, stored) : status(t, game),
    rows: game.status === 'playing' || game.status === 'reset' ? [] : [afterwards],
  });
};
