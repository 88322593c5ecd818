import fc from 'fast-check';
import { expect, it } from 'vitest';
import { onEachStore, open, remove, save, score, sqlitePlace, times } from './support.js';

const BOARDS = ['rank:best'];
const EXTREMES = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER - 1];
const points = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.maxSafeInteger(), fc.constantFrom(...EXTREMES));
const ids = fc
  .tuple(fc.constantFrom('', 'a:', 'Z', '\uffee', '😀'), fc.nat(600))
  .map((parts) => parts.join(''));
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const ranges = fc.record({
  min: optional(points),
  max: optional(points),
  descending: fc.boolean(),
  after: optional(fc.record({ kind: fc.constant('score'), id: ids, score: points })),
  offset: optional(fc.oneof(fc.nat(5), fc.nat(1500))),
  limit: fc.nat(30),
});

function compare(a, b) {
  return Math.sign(a.score - b.score) || Buffer.compare(Buffer.from(a.id), Buffer.from(b.id));
}

function expectedPage(sorted, { min = -Infinity, max = Infinity, descending, after, offset = 0, limit }) {
  return (descending ? sorted.toReversed() : sorted)
    .filter((hit) => hit.score >= min && hit.score <= max)
    .filter((hit) => !after || compare(hit, after) === (descending ? -1 : 1))
    .slice(offset, offset + limit);
}

onEachStore('indexes', (makePlace) => {
  it('agree with a sorted list as records come, move and go', async () => {
    const store = await open((await makePlace()).url);
    const model = new Map();
    for (const [seed, deletions] of [0, 0.3, 0.9].entries()) {
      const changes = fc.sample(fc.tuple(ids, points), { numRuns: 3000, seed, unbiased: true });
      await store.transact(async (tx) => {
        for (const [i, [id, value]] of changes.entries()) {
          tx.delete(score, id);
          model.delete(id);
          if (i % 10 < deletions * 10) continue;
          tx.put(score, id, { points: value, boards: BOARDS });
          model.set(id, value);
        }
      });
      const sorted = [...model].map(([id, value]) => ({ kind: 'score', id, score: value })).sort(compare);
      expect(sorted.length).toBeGreaterThan(500);
      const [board] = BOARDS;
      expect(await store.count(board)).toBe(sorted.length);
      expect(await Promise.all(sorted.map(({ id }) => store.rank(board, score, id)))).toEqual([
        ...sorted.keys(),
      ]);
      const byOffset = await Promise.all(sorted.map((_, offset) => store.range(board, { offset, limit: 1 })));
      expect(byOffset.flat()).toEqual(sorted);
      await fc.assert(
        fc.asyncProperty(ranges, async (range) => {
          expect(await store.range(board, range)).toEqual(expectedPage(sorted, range));
        }),
        { numRuns: 300 },
      );
    }
  });

  it('page through ties while the hits are deleted', async () => {
    const store = await open((await makePlace()).url);
    const all = times(10, (i) => `${'1'.repeat(i)}1`);
    await Promise.all(all.map((id) => save(store, score, id, { points: 7, boards: ['due'] })));
    const seen = [];
    for (let page = await store.range('due', { limit: 3 }); page.length > 0; ) {
      seen.push(...page.map(({ id }) => id));
      if (seen.length % 2 === 0) await remove(store, score, page.at(-1).id);
      page = await store.range('due', { limit: 3, after: page.at(-1) });
    }
    expect(seen).toEqual(all);
  });

  it('follow a record from one index to another', async () => {
    const store = await open((await makePlace()).url);
    await save(store, score, 'a', { points: 1, boards: ['rank:old', 'kept'] });
    await save(store, score, 'a', { points: 1, boards: ['rank:new', 'kept'] });
    const ranks = await Promise.all(
      ['rank:old', 'rank:new', 'kept'].map((name) => store.rank(name, score, 'a')),
    );
    expect(ranks).toEqual([undefined, 0, 0]);
    expect(await store.range('rank:old', { offset: 1, limit: 5 })).toEqual([]);
    await expect(store.range('kept', { limit: -1 })).rejects.toThrow(RangeError);
  });
});

it('writes no index row that has not changed', async () => {
  const { url, database } = await sqlitePlace();
  const store = await open(url);
  await save(store, score, 'a', { points: 1, boards: BOARDS });
  database.exec(
    "CREATE TRIGGER frozen BEFORE INSERT ON index_entries BEGIN SELECT RAISE(ABORT, 'touched'); END",
  );
  await save(store, score, 'a', { points: 1, boards: BOARDS });
  await expect(save(store, score, 'a', { points: 2, boards: BOARDS })).rejects.toThrow('touched');
});
