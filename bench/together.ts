import type { Guild, User } from '../src/demo/stand-in/index.js';
import { enterScore } from '../src/games/scores/entries.js';
import { type Figure, median, report, whole } from './rig/figures.js';
import { withService } from './rig/fill.js';
import { Rig } from './rig/rig.js';

const SMALL = 1000;
const LARGE = 10_000;
/** SQLite counts places row by row, so a server this large has no target. */
const HUGE = 100_000;
const WARM_UP = 100;
const COMMANDS = 500;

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
        if (!page.content.includes(`**${whole(size / 2)}.** ${caller.name}`)) {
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
  const visits: Visit[] = [];
  for (const size of [SMALL, LARGE, HUGE]) visits.push(await leaderboardOf(rig, size));
  const samples = visits.map((): number[][] => []);
  for (let round = -WARM_UP; round < COMMANDS; round++) {
    for (const [side, visit] of visits.entries()) {
      const times = await visit();
      if (round >= 0) samples[side]?.push(times);
    }
  }
  for (const [step, what] of ['/2048 top', 'My place'].entries()) {
    const [small = NaN, ...larger] = samples.map((side) => median(side.map((times) => times[step] ?? NaN)));
    for (const [side, size] of [LARGE, HUGE].entries()) {
      const large = larger[side] ?? NaN;
      yield {
        name: `${what}, ${whole(size)} ranked players against ${whole(SMALL)}`,
        value: large / small,
        unit: '×',
        ...(size === LARGE && { target: { atMost: 2 } }),
        detail: `${whole(1000 * large)} µs against ${whole(1000 * small)} µs, medians of ${COMMANDS} taken in turns`,
      };
    }
  }
}

const rig = new Rig([]);
try {
  await report(leaderboards(rig));
} finally {
  await rig.close();
}
