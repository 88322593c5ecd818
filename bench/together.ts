import { hash } from 'node:crypto';
import { loadWeights } from '../src/coach/network/weights.js';
import { makePuzzle, solve } from '../src/coach/puzzle.js';
import type { Guild, User } from '../src/demo/stand-in/index.js';
import { bestTile } from '../src/engine/grid.js';
import { replay, startPosition } from '../src/engine/play.js';
import { enterScore } from '../src/games/scores/entries.js';
import { type Figure, median, percentile, report, whole } from './rig/figures.js';
import { withService } from './rig/fill.js';
import { Rig } from './rig/rig.js';

const SMALL = 1000;
const LARGE = 100_000;
const WARM_UP = 100;
const COMMANDS = 500;
const DAYS = 365;

/** Asks for the leaderboard and then for the caller's own page, and gives how long each answer took. */
type Visit = () => Promise<[top: number, ownPage: number]>;

async function timed<T>(work: () => Promise<T>): Promise<[ms: number, result: T]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

/** Gives each of `size` players a different score, and the caller the middle one. */
function rankPlayers(file: string, guild: Guild, caller: User, size: number): Promise<void> {
  return withService(file, async (world) => {
    for (let start = 0; start < size; start += SMALL) {
      await world.store.transact(async (tx) => {
        for (let n = start; n < start + SMALL; n++) {
          const userId = n === size / 2 ? caller.id : String(10n ** 17n + BigInt(n));
          const result = { userId, score: 4 * (n + 1), tile: 512, moves: 500, at: Date.now() };
          await enterScore(world, tx, guild.id, { ...result, board: 'twos-4', daily: null, keptUntil: null });
        }
      });
    }
  });
}

/** A bot and a store of their own, with one server of this many ranked players. */
async function leaderboardOf(rig: Rig, size: number): Promise<Visit> {
  let visit: Visit | undefined;
  await rig.realBot({
    servers: 1,
    async fill(file, [guild]) {
      if (!guild) return;
      const caller = guild.addMember('Player');
      await rankPlayers(file, guild, caller, size);
      visit = async () => {
        const [top, page] = await timed(() => caller.command(guild.general, '2048 top').reply());
        const [ownPage] = await timed(() => caller.click(page, 'My place').reply());
        if (!page.content.includes(`**${whole(size / 2)}.** <@${caller.id}>`)) {
          throw new Error(`the caller is not in mid-table:\n${page.content}`);
        }
        return [top, ownPage];
      };
    },
  });
  if (!visit) throw new Error('the bot has no server');
  return visit;
}

async function* leaderboards(rig: Rig): AsyncGenerator<Figure> {
  const visits = [await leaderboardOf(rig, SMALL), await leaderboardOf(rig, LARGE)];
  const samples = visits.map((): number[][] => []);
  for (let round = -WARM_UP; round < COMMANDS; round++) {
    for (const [side, visit] of visits.entries()) {
      const times = await visit();
      if (round >= 0) samples[side]?.push(times);
    }
  }
  for (const [step, what] of ['/2048 top', 'My place'].entries()) {
    const [small = NaN, large = NaN] = samples.map((side) => median(side.map((times) => times[step] ?? NaN)));
    yield {
      name: `${what}, ${whole(LARGE)} ranked players against ${whole(SMALL)}`,
      value: large / small,
      unit: '×',
      target: { atMost: 2 },
      detail: `${whole(1000 * large)} µs against ${whole(1000 * small)} µs, medians of ${COMMANDS} taken in turns`,
    };
  }
}

async function* openings(rig: Rig): AsyncGenerator<Figure> {
  const times: number[] = [];
  for (const guild of (await rig.realBot()).guilds) {
    const [ms, board] = await timed(() =>
      guild.addMember('Player').command(guild.general, '2048 daily').reply(),
    );
    if (!board.content.includes('Par')) throw new Error(`no daily was made: ${board.content}`);
    times.push(ms);
  }
  const [cold = NaN, ...warm] = times;
  yield { name: 'The first /2048 daily of a bot that has just started', value: cold, unit: ' ms' };
  yield {
    name: `The day's first in each of ${warm.length} more servers, median`,
    value: median(warm),
    unit: ' ms',
  };
}

async function* yearOfDailies(): AsyncGenerator<Figure> {
  const weights = await loadWeights();
  const pars: number[] = [];
  let solved = 0;
  for (let day = 0; day < DAYS; day++) {
    const seed = hash('sha256', `day ${day}`).slice(0, 32);
    const { grid, target, par } = makePuzzle({ seed, weights });
    const keys = solve(seed, grid, target, weights) ?? '';
    const end = [...replay({ rules: 'twos', seed }, startPosition(grid), keys)].at(-1);
    if (end?.moves === par && bestTile(end.grid) === target) solved++;
    pars.push(par);
  }
  const spread = [10, 50, 90].map((percent) => percentile(pars, percent)).join(', ');
  yield {
    name: `Of ${DAYS} dailies, those whose par replays to the target`,
    value: solved,
    unit: '',
    target: { atLeast: DAYS },
    detail: `pars from ${Math.min(...pars)} to ${Math.max(...pars)}; the 10th, 50th and 90th percentiles are ${spread}`,
  };
}

const rig = new Rig([]);
try {
  for (const section of [yearOfDailies, openings, leaderboards]) await report(section(rig));
} finally {
  await rig.close();
}
