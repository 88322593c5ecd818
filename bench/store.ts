import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { openStore } from '../src/store/open.js';
import type { RecordKind, Store, Transaction } from '../src/store/store.js';
import { median } from './rig/figures.js';

const PLAYERS = 400;
const SMALL = 1000;
const RANKED = [10_000, 100_000];
const ROUNDS = 9;
const QUERIES = 100;

const gameSchema = z.object({
  owner: z.string(),
  moves: z.int(),
  grid: z.array(z.array(z.int())),
  recent: z.string(),
});
/** About 700 bytes as stored. */
const game: RecordKind<z.infer<typeof gameSchema>> = {
  name: 'game',
  version: 1,
  schema: gameSchema,
  indexes: ({ owner }) => [
    { index: `player:${owner}`, score: 0 },
    { index: 'server:1', score: 0 },
  ],
};
const setting: RecordKind<string> = { name: 'setting', version: 1, schema: z.string() };
const best: RecordKind<number> = {
  name: 'best',
  version: 1,
  schema: z.int(),
  indexes: (score) => [{ index: 'rank:best', score }],
};

const { values } = parseArgs({
  options: { games: { type: 'string', default: '1000000' }, presses: { type: 'string', default: '500000' } },
});
const { games, presses } = z
  .object({ games: z.coerce.number().int().min(SMALL), presses: z.coerce.number().int().positive() })
  .parse(values);

const folder = await mkdtemp(join(tmpdir(), '2048-bench-'));
const stores: Store[] = [];

async function storeOf(size: number, add: (tx: Transaction, i: number) => void): Promise<Store> {
  const store = await openStore(`sqlite://${join(folder, `${stores.length}.sqlite`)}`, {
    timeoutMs: 600_000,
  });
  stores.push(store);
  for (let start = 0; start < size; start += SMALL) {
    await store.transact(async (tx) => {
      for (let i = start; i < Math.min(start + SMALL, size); i++) add(tx, i);
    });
  }
  return store;
}

function addGame(tx: Transaction, i: number): void {
  const grid = [2, 16, 128, 1024].map((tile) => [tile, 0, 4, tile]);
  tx.put(game, `${i}`, { owner: `${i}`, moves: 0, grid, recent: 'udlr'.repeat(135) });
  if (i === 0) tx.put(setting, 'server', 'buttons');
}

function addScore(tx: Transaction, i: number): void {
  tx.put(best, `${i}`, i % 2 === 0 ? 0 : ((i * 7919) % 20_011) - 10_000);
}

/** Four reads, two of them of absent records, and one write. */
function press(store: Store, id: string): Promise<void> {
  return store.transact(async (tx) => {
    const [head] = await Promise.all([
      tx.get(game, id),
      tx.get(setting, 'server'),
      tx.get(setting, `${id}:blocked`),
      tx.get(setting, id),
    ]);
    if (!head) throw new Error(`game ${id} is missing`);
    tx.put(game, id, { ...head, moves: head.moves + 1 });
  });
}

/** The players' games are spread over the whole store. */
async function play(store: Store, size: number, players: number, each: number): Promise<number> {
  await Promise.all(
    Array.from({ length: players }, async (_, player) => {
      for (let i = 0; i < each; i++) await press(store, `${Math.floor((player * size) / players)}`);
    }),
  );
  return players * each;
}

async function atEveryDepth(size: number, query: (depth: number) => Promise<unknown>): Promise<number> {
  for (let i = 0; i < QUERIES; i++) await query(Math.floor(Math.random() * size));
  return QUERIES;
}

/** Takes turns, and compares medians. Each run returns how many operations it made. */
async function compare(name: string, ...runs: (() => Promise<number>)[]): Promise<void> {
  const samples = runs.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, run] of runs.entries()) {
      const start = performance.now();
      const operations = await run();
      samples[i]?.push((1000 * (performance.now() - start)) / operations);
    }
  }
  const [first = NaN, second = NaN] = samples.map(median);
  console.log(
    `${name}: ${second.toFixed(0)} µs against ${first.toFixed(0)} µs, ${(second / first).toFixed(2)}×`,
  );
}

async function measurePresses(): Promise<void> {
  const [small, large] = [await storeOf(SMALL, addGame), await storeOf(games, addGame)];
  await compare(
    `A press, ${PLAYERS} players against 1`,
    () => play(small, SMALL, 1, 200),
    () => play(small, SMALL, PLAYERS, 5),
  );
  await compare(
    `A press, ${PLAYERS} players, ${games} games stored against ${SMALL}`,
    () => play(small, SMALL, PLAYERS, 10),
    () => play(large, games, PLAYERS, 10),
  );
  await compare(
    `A lone press on any game, ${games} games stored against ${SMALL}`,
    () => atEveryDepth(SMALL, (id) => press(small, `${id}`)),
    () => atEveryDepth(games, (id) => press(large, `${id}`)),
  );
  const megabytes: number[] = [];
  for (let fifth = 0; fifth < 5; fifth++) {
    await play(small, SMALL, PLAYERS, Math.ceil(presses / 5 / PLAYERS));
    megabytes.push(Math.round(process.memoryUsage.rss() / 1e6));
  }
  console.log(`Resident memory after each fifth of ${presses} presses: ${megabytes.join(', ')} MB`);
}

async function measureRanks(size: number): Promise<void> {
  const [small, large] = [await storeOf(SMALL, addScore), await storeOf(size, addScore)];
  const queries: Record<string, (store: Store, depth: number) => Promise<unknown>> = {
    count: (store) => store.count('rank:best'),
    rank: (store, depth) => store.rank('rank:best', best, `${depth}`),
    'A page by offset': (store, offset) => store.range('rank:best', { offset, limit: 10, descending: true }),
    'A page after a tie': (store, depth) =>
      store.range('rank:best', { after: { kind: best.name, id: `${depth}`, score: 0 }, limit: 10 }),
  };
  for (const [name, query] of Object.entries(queries)) {
    await compare(
      `${name}, ${size} entries against ${SMALL}`,
      () => atEveryDepth(SMALL, (depth) => query(small, depth)),
      () => atEveryDepth(size, (depth) => query(large, depth)),
    );
  }
}

/** Writes and flushes 1 GB twice, off the event loop, as another program on the same disk might. */
async function keepDiskBusy(): Promise<void> {
  const megabyte = Buffer.alloc(1e6);
  for (let round = 0; round < 2; round++) {
    const file = await open(join(folder, 'filler'), 'w');
    await file.writeFile(Array.from({ length: 1000 }, () => megabyte));
    await file.sync();
    await file.close();
  }
}

async function measureTails(disk: string, meanwhile: () => Promise<void>): Promise<void> {
  const store = await storeOf(SMALL, addGame);
  const times: number[] = [];
  const stop = new AbortController();
  const background = meanwhile().finally(() => stop.abort());
  while (!stop.signal.aborted) {
    const start = performance.now();
    await press(store, `${times.length % PLAYERS}`);
    times.push(performance.now() - start);
    await sleep(4);
  }
  await background;
  const [middle, slowest] = [median(times), Math.max(...times)].map((ms) => ms.toFixed(1));
  console.log(
    `A lone press on a ${disk} disk: median ${middle} ms, slowest of ${times.length} ${slowest} ms`,
  );
}

try {
  await measurePresses();
  for (const size of RANKED) await measureRanks(size);
  await measureTails('quiet', () => sleep(5000));
  await measureTails('busy', keepDiskBusy);
} finally {
  await Promise.all(stores.map((store) => store.close()));
  await rm(folder, { recursive: true, force: true });
}
