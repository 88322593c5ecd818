import { describe, expect, it } from 'vitest';
import { readDaily } from '../../src/games/modes/daily/days.js';
import { dailyInProgress } from '../../src/games/modes/daily/play.js';
import { DAILY } from '../../src/games/modes/daily/records.js';
import { readDailyStandings } from '../../src/games/modes/daily/results.js';
import { readStreak } from '../../src/games/modes/daily/streaks.js';
import { updateStats } from '../../src/games/scores/stats.js';
import { restoreBackup } from '../../src/store/backup/restore.js';
import { onEachStore } from '../store/support.js';
import { oneKey, SAMPLE } from '../support/daily.js';
import { dateOf, HERE, IN_DM, openDailies, THERE } from './support.js';

onEachStore('the first release’s daily', (makePlace) => {
  it('plays on to its midnight, with its results and streaks, and the next is the common one', async () => {
    const { url } = await makePlace();
    await restoreBackup(url, 'test/fixtures/store/records-1.jsonl');
    const { service, store, open, move, play, stored, goTo, notices } = await openDailies(
      '2026-06-02T12:01Z',
      url,
    );
    const scope = '906875633664000000';
    const [veteran, player] = ['1510976205631782913', '1510976205631782914'].map((userId) => ({
      scope,
      userId,
    }));
    expect((await readDailyStandings(store, scope, 20605, 0)).rows).toMatchObject([
      { userId: veteran.userId },
    ]);
    const begun = await dailyInProgress(service, player);
    const moved = await move(player, await open(player), 'asdw');
    expect(moved).toMatchObject({ id: begun.id, target: 2048, status: 'playing' });
    expect(moved.position.moves).toBeGreaterThan(begun.position.moves);
    expect((await play(veteran, 'a')).target).toBe(2048);
    await goTo('2026-06-02T23:00Z');
    expect((await stored(begun)).status).toBe('expired');
    expect((await readDailyStandings(store, scope, 20606, 0)).unnamed).toBe(2);
    expect(notices.filter(({ type }) => type === 'daily-message')).toMatchObject([
      { dailyId: `${scope}.daily-20607` },
    ]);
    expect((await play(veteran, oneKey())).target).toBe(SAMPLE.target);
    expect(await readStreak(service, veteran)).toEqual({ days: 3, longest: 3 });
    expect((await readDaily(store, `${scope}.daily-20607`)).streak).toBe(3);
  });
});

describe('streaks from the first release', () => {
  const today = dateOf('2027-03-10');
  const setStreak = (store, member, length, lastDay) =>
    store.transact((tx) => updateStats(tx, member, () => ({ streak: { length, longest: length, lastDay } })));

  it('become one, and the longest that is unbroken stands', async () => {
    const { service, store, play } = await openDailies();
    await setStreak(store, HERE, 2, today - 1);
    await setStreak(store, THERE, 9, today - 1);
    await setStreak(store, { ...HERE, scope: '3' }, 30, today - 40);
    expect(await readStreak(service, HERE)).toEqual({ days: 9, longest: 30 });
    await play(IN_DM, oneKey());
    expect(await readStreak(service, HERE)).toEqual({ days: 10, longest: 30 });
  });

  it('carry on in a server whose change of zone had skipped a date', async () => {
    const { service, store, play } = await openDailies();
    const day = { number: today - 2, date: today - 1, endsAt: Date.parse('2027-03-10') };
    const released = DAILY.migrations[1]({ ...SAMPLE, day, closed: true, streak: 4 });
    await store.transact(async (tx) => tx.put(DAILY, `${HERE.scope}.daily-${day.number}`, released));
    await setStreak(store, HERE, 4, day.number);
    await play(HERE, oneKey());
    expect((await readStreak(service, HERE)).days).toBe(5);
  });
});
