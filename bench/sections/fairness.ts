import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../src/games/time.js';
import { ARROWS } from '../../src/text/board.js';

import { crowd, movesOn, type Player } from '../rig/player.js';
import type { Section } from '../rig/section.js';

const PEOPLE = 10;
const SECONDS = 60;
const LATENCY_MS = 60;
/** The channel allows 5 edits in 5 s, so each board's fair share is one edit in this long. */
const FAIR_WAIT = PEOPLE * SECOND;
/** A board that shows nothing for this long has frozen. */
const PATIENCE = 6 * FAIR_WAIT;

/** Reacts once a second, and gives the longest time until the board showed a move. */
async function longestWait({ user, board }: Player, seconds: number, offset: number): Promise<number> {
  const startedAt = performance.now() + offset;
  const before = movesOn(board);
  const waits: Promise<number>[] = [];
  for (let move = 1; move <= seconds; move++) {
    await sleep(Math.max(0, startedAt + move * SECOND - performance.now()));
    // After a first move to the left, right and left in turn always move a board as empty as this.
    user.react(board, ARROWS[move % 2 === 0 ? 'a' : 'd']);
    waits.push(timeUntil(() => movesOn(board) >= before + move));
  }
  return Math.max(...(await Promise.all(waits)));
}

async function timeUntil(isShown: () => boolean): Promise<number> {
  const startedAt = performance.now();
  while (!isShown() && performance.now() - startedAt < PATIENCE) await sleep(20);
  return performance.now() - startedAt;
}

/** Ten people in one channel, under the stand-in's real rate limits. */
export const fairness: Section = async function* (rig, scaled) {
  let skipped = 0;
  const clock = { now: () => Date.now() + skipped };
  const bot = await rig.realBot({ capped: true, servers: 1, standIn: { rateLimits: 1, clock } });
  const { discord } = bot;
  const players = await crowd(bot, PEOPLE, { size: 12, controls: 'both' });
  while (players.some(({ board }) => board.reactions.length < 4)) await sleep(100);
  await Promise.all(players.map((player) => player.type(1).reply()));
  await sleep(SECOND);
  discord.faults.latencyMs = LATENCY_MS;

  async function play(): Promise<{ value: number; detail: string }> {
    discord.traffic.reset();
    const seconds = 2 * scaled(SECONDS / 2);
    const waits = await Promise.all(
      players.map((player, n) => longestWait(player, seconds, (n * SECOND) / PEOPLE)),
    );
    const { traffic } = discord;
    const detail = `${traffic.count('editReply')} edits by token and ${traffic.count('edit')} by channel for ${seconds * PEOPLE} moves`;
    return { value: Math.max(...waits), detail };
  }

  yield {
    name: 'Longest wait of ten reacting boards, with tokens',
    ...(await play()),
    unit: ' ms',
    target: { atMost: 2500 },
  };

  skipped = 20 * MINUTE;
  await bot.ask('usage, and skip 20 minutes');
  const { value, detail } = await play();
  yield {
    name: '…without, over the fair share of 10 s',
    value: value / FAIR_WAIT,
    unit: '×',
    target: { atMost: 1.3 },
    detail,
  };
};
