import { setTimeout as sleep } from 'node:timers/promises';
import { KEYS, type Key } from '../../src/engine/moves.js';
import { ARROWS } from '../../src/text/board.js';
import type { Figure, Target } from '../rig/figures.js';
import { rest } from '../rig/load.js';
import { crowd, firstOf, movesOn } from '../rig/player.js';
import type { Section } from '../rig/section.js';

const MOVES = 40;
const BURST_MS = 200;
const LATENCY_MS = 60;

/** The stand-in's rate limits are off here: they would only save requests. */
export const requests: Section = async function* (rig) {
  const bot = await rig.realBot({ capped: true });
  const { discord } = bot;
  const player = firstOf(await crowd(bot, 1, { size: 8, controls: 'both' }));
  const { user, board } = player;
  await rest(bot);

  async function count(
    name: string,
    target: Target,
    play: (move: number) => Promise<unknown>,
  ): Promise<Figure> {
    const before = movesOn(board);
    discord.traffic.reset();
    for (let move = 0; move < MOVES; move++) await play(move);
    await rest(bot);
    const [made, moves] = [discord.traffic.count(), movesOn(board) - before];
    return { name, value: made / moves, unit: '', target, detail: `${made} requests for ${moves} moves` };
  }

  yield await count('Requests a move, by button', { atMost: 1 }, () => player.press());
  yield await count('Requests a move, by reaction', { atMost: 1 }, () => {
    const before = movesOn(board);
    user.react(board, ARROWS[player.nextKey()]);
    return discord.until(() => movesOn(board) > before, 'a reaction to move the board');
  });

  discord.faults.latencyMs = LATENCY_MS;
  const startedAt = performance.now();
  const name = `Requests a move, ${MOVES} reactions in ${BURST_MS} ms at ${LATENCY_MS} ms latency`;
  yield await count(name, { atMost: 0.25 }, async (move) => {
    await sleep(Math.max(0, startedAt + (move * BURST_MS) / MOVES - performance.now()));
    user.react(board, ARROWS[KEYS[move % KEYS.length] as Key]);
  });
};
