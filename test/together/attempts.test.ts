import { expect, test } from 'vitest';
import { claimAttempt, keyedHash } from '../../src/games/attempts.js';
import { onEachStore, open } from '../store/support.js';

onEachStore('the secret and used attempts', (makePlace) => {
  test('processes that start together agree on one secret, and on who claimed first', async () => {
    const { url } = await makePlace();
    const stores = [await open(url), await open(url), await open(url)];
    const onAll = (work) => Promise.all(stores.map((store) => store.transact(work)));
    expect(new Set(await onAll((tx) => keyedHash(tx, 'a', 'b'))).size).toBe(1);

    const claim = (contestId, userId, closesAt) => async (tx) =>
      claimAttempt({ clock: { now: () => 10 } }, tx, contestId, userId, closesAt);
    const granted = async (...wanted) => (await onAll(claim(...wanted))).filter(Boolean).length;
    expect(await granted('1.contest', '7', 11)).toBe(1);
    expect(await granted('1.contest', '7', 11)).toBe(0);
    expect(await granted('1.contest', '8', 11)).toBe(1);
    expect(await granted('1.other', '7', 11)).toBe(1);
    expect(await granted('1.closed', '7', 10)).toBe(0);
  });

  test('each store makes a secret of its own', async () => {
    const hashInNewStore = async () =>
      (await open((await makePlace()).url)).transact((tx) => keyedHash(tx, 'a', 'b'));
    expect(await hashInNewStore()).not.toBe(await hashInNewStore());
  });
});
