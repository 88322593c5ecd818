import type { Command, Route } from '../../discord/feature.js';
import { button, customId, type Message, row } from '../../discord/message.js';
import type { Request } from '../../discord/request.js';
import { DISCORD_LIMITS } from '../../engine/board-file/limits.js';
import { DEFAULT_RULES, DEFAULT_SIDE, RULE_NAMES } from '../../engine/rules.js';
import { mondayOf, today } from '../../games/calendar.js';
import { readDaily } from '../../games/modes/daily/days.js';
import { isRefusal, type Refusal } from '../../games/refusals.js';
import {
  dailyIdOf,
  type Leaderboard,
  leaderboardName,
  parseLeaderboardName,
} from '../../games/scores/leaderboards.js';
import { findPlace, readStandings } from '../../games/scores/standings.js';
import type { GameService } from '../../games/service.js';
import { startButton } from '../board/buttons.js';
import { dailyButton, myGameButton } from '../daily/buttons.js';
import { choiceOption, integerOption } from '../options.js';
import { pagingRows } from '../paging.js';
import { leaderboardText } from './text.js';

const PERIODS = ['all', 'week', 'daily', 'yesterday'] as const;

export const top: Command = {
  name: '2048 top',
  description: 'command-top',
  options: [
    choiceOption('period', 'option-period', PERIODS),
    choiceOption('rules', 'option-top-rules', RULE_NAMES),
    integerOption('size', 'option-top-size', 2, DISCORD_LIMITS.maxSide),
  ],
  access: 'server-members',
  answers: 'private',
  async run(request, { service }) {
    const board = await chosenBoard(request, service);
    if (isRefusal(board)) return board;
    await request.respond.reply(await boardPage(request, service, board, 0));
  },
};

/** `top:<board>:<page>`, where the page may be `mine`. */
export const topButton: Route = {
  name: 'top',
  access: 'server-members',
  answers: 'update',
  async run(request, { service }) {
    const [name = '', page] = request.args;
    const board = parseLeaderboardName(name);
    if (!board) return { refusal: 'unknown-control' };
    await request.respond.update(
      await boardPage(request, service, board, page === 'mine' ? page : Number(page)),
    );
  },
};

/** `standings:<board>` answers with a message of its own. */
export const standingsButton: Route = {
  name: 'standings',
  access: 'server-members',
  answers: 'private',
  async run(request, { service }) {
    const board = parseLeaderboardName(request.args[0] ?? '');
    if (!board) return { refusal: 'unknown-control' };
    await request.respond.reply(await boardPage(request, service, board, 0));
  },
};

async function chosenBoard(request: Request, service: GameService): Promise<Leaderboard | Refusal> {
  const rules = request.choice('rules', RULE_NAMES) ?? DEFAULT_RULES;
  const side = request.integer('size') ?? DEFAULT_SIDE;
  const period = request.choice('period', PERIODS) ?? 'all';
  if (period === 'all') return { rules, side, monday: null };
  const day = await today(service, service.store, request.member.scope);
  if (period === 'week') return { rules, side, monday: mondayOf(day.date) };
  if (rules !== DEFAULT_RULES || side !== DEFAULT_SIDE) return { refusal: 'no-such-daily' };
  return { dayNumber: period === 'daily' ? day.number : day.number - 1 };
}

async function boardPage(
  { member, t }: Request,
  { store }: GameService,
  board: Leaderboard,
  page: number | 'mine',
): Promise<Message> {
  const own = await findPlace(store, member, board);
  const standings = await readStandings(
    store,
    member.scope,
    board,
    page === 'mine' ? (own?.page ?? 0) : page,
  );
  const isDaily = 'dayNumber' in board;
  const daily = isDaily ? await readDaily(store, dailyIdOf(member.scope, board.dayNumber)) : undefined;
  const name = leaderboardName(board);
  const more = [
    ...(own && own.page !== standings.page
      ? [button(t('button-my-place'), customId('top', name, 'mine'))]
      : []),
    ...(isDaily ? [own ? myGameButton(t, board.dayNumber) : dailyButton(t)] : []),
    ...(isDaily || own ? [] : [startButton(t('button-start'), board.side, board.rules, true)]),
  ];
  return {
    content: leaderboardText(t, board, daily, standings, own),
    rows: [...pagingRows(t, standings, 'top', name), ...(more.length > 0 ? [row(...more)] : [])],
  };
}
