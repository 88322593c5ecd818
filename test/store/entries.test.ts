import { createKeyv } from '@keyv/redis';
import { Keyv } from 'keyv';
import { expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { DamagedRecordError, InvalidWriteError } from '../../src/store/errors.js';
import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { counter, increment, note, onEachStore, open, remove, save, score } from './support.js';

const TEXTS = ['', ':smile:', '::', ':base64:AAAA', 'a":b', '"\\\n\0\u2028', '\ud83d', '😀é', '@everyone'];

function stockKeyv(place) {
  if (place.database) return new Keyv(new SqliteAdapter(place.database), { useKeyPrefix: false });
  const keyv = createKeyv(place.url, { namespace: '2048' });
  onTestFinished(() => keyv.disconnect());
  return keyv;
}

onEachStore('records', (makePlace) => {
  it('keeps any text, as an entry that a stock Keyv reads', async () => {
    const place = await makePlace();
    const store = await open(place.url);
    const keyv = stockKeyv(place);
    for (const [i, text] of TEXTS.entries()) {
      await save(store, note, `a:${i}`, { text });
      expect(await store.get(note, `a:${i}`)).toEqual({ text });
      expect(await keyv.get(`note:a:${i}`)).toEqual({ rev: expect.any(String), version: 1, data: { text } });
    }
  });

  it('reads and updates an entry that a stock Keyv wrote', async () => {
    const place = await makePlace();
    const store = await open(place.url);
    await stockKeyv(place).set('counter:a', { version: 1, data: { n: 5 } });
    expect(await increment(store, 'a')).toBe(6);
  });

  it('migrates step by step, and saves the new version at the next write', async () => {
    const place = await makePlace();
    const store = await open(place.url);
    await save(store, counter, 'a', { n: 2 });
    const third = {
      name: 'counter',
      version: 3,
      schema: z.object({ total: z.string() }),
      migrations: { 1: ({ n }) => ({ total: n * 10 }), 2: ({ total }) => ({ total: `${total}` }) },
    };
    expect(await store.get(third, 'a')).toEqual({ total: '20' });
    await expect(store.get({ ...third, migrations: {} }, 'a')).rejects.toThrow('no migration from version 1');
    await save(store, third, 'a', { total: '30' });
    await expect(store.get(counter, 'a')).rejects.toThrow('a newer release wrote it (version 3');
  });

  it('reports a damaged record, keeps it, and still lets it be deleted with its index entries', async () => {
    const place = await makePlace();
    const store = await open(place.url);
    const value = { points: 1, boards: ['rank:a', 'b'] };
    for (const damage of [
      '',
      'null',
      '{}',
      '{"value":null,"expires":1}',
      '{"value":{"rev":"0123456789abcdef","vers',
      '{"value":{"version":1,"data":{"points":"many"}}}',
      '{"value":{"version":2,"data":{"points":1,"boards":[]}}}',
      Buffer.from([0xff, 0, 0x80]),
    ]) {
      await save(store, score, 'a', value);
      await place.setRaw('score:a', damage);
      await expect(save(store, score, 'a', value)).rejects.toThrow(DamagedRecordError);
      const stubborn = store.transact(async (tx) => {
        await tx.get(score, 'a').catch(() => {});
        tx.put(score, 'a', value);
      });
      await expect(stubborn).rejects.toThrow(DamagedRecordError);
      await expect(store.transact(async (tx) => tx.put(score, 'a', value))).rejects.toThrow(
        InvalidWriteError,
      );
      await expect(store.get(score, 'a')).rejects.toMatchObject({
        name: 'DamagedRecordError',
        key: 'score:a',
      });
      await remove(store, score, 'a');
      expect([await place.getRaw('score:a'), await store.count('rank:a'), await store.count('b')]).toEqual([
        undefined,
        0,
        0,
      ]);
    }
  });

  it('refuses a value that would not read back', async () => {
    const store = await open((await makePlace()).url);
    const anything = { name: 'anything', version: 1, schema: z.unknown() };
    const cycle = {};
    cycle.self = cycle;
    for (const [kind, value] of [
      [counter, { n: '1' }],
      [counter, { n: 1, extra: 2 }],
      [score, { points: 0.5, boards: ['a'] }],
      [score, { points: 2 ** 53, boards: ['a'] }],
      [score, { points: 1, boards: ['a', 'a'] }],
      ...[NaN, [Infinity], [undefined], 1n, new Date(), new Map([[1, 2]]), cycle].map((bad) => [
        anything,
        bad,
      ]),
    ]) {
      await expect(save(store, kind, 'a', value)).rejects.toThrow(InvalidWriteError);
      expect(await store.get(kind, 'a')).toBeUndefined();
    }
  });

  it('never confuses an id that cannot be stored with another', async () => {
    const store = await open((await makePlace()).url);
    await Promise.all(['a', 'a\ufffd'].map((id) => increment(store, id)));
    for (const id of ['a\0b', 'a\ud83d', 'a'.repeat(600)]) {
      expect(await store.get(counter, id)).toBeUndefined();
      await expect(increment(store, id)).rejects.toThrow(InvalidWriteError);
      await remove(store, counter, id);
    }
    expect([await store.get(counter, 'a'), await store.get(counter, 'a\ufffd')]).toEqual([
      { n: 1 },
      { n: 1 },
    ]);
  });
});
