import { describe, expect, it } from 'vitest';
import { gameIdOf, movesOf } from '../support/boards.js';
import { jobsDone, oneKey, passTimeTo, playDaily, postsIn, storedKinds } from '../support/daily.js';
import { openServer } from '../support/server.js';

/** A server whose summaries go to a channel of their own. */
async function openWithSummary(now, settings = {}, options = {}) {
  const server = await openServer({ now, ...options });
  const news = server.guild.addChannel('news');
  await server.run(server.manager, '2048-mod settings', { 'daily-channel': news, ...settings });
  return { ...server, news };
}

describe('the daily summary', () => {
  it('comes at each local midnight across daylight saving, with streaks, and not when nobody played', async () => {
    const server = await openWithSummary('2027-03-11T12:00Z', { 'time-zone': 'new york' });
    const { player, friend, moderator, news } = server;
    await passTimeTo(server, '2027-03-13T17:00Z');
    await playDaily(server, player, oneKey);
    await playDaily(server, friend, oneKey);
    await passTimeTo(server, '2027-03-14T04:50Z');
    expect(postsIn(news)).toEqual([]);
    await passTimeTo(server, '2027-03-14T05:00Z');
    expect(postsIn(news)).toEqual([expect.stringMatching(/^\*\*Daily, 13 March[^]*Server streak: 1 day\./)]);
    const [first] = news.publicMessages;
    expect(first.content).toMatch(
      new RegExp(`🥇 <@${player.id}> · unsolved[^]*🥈 <@${friend.id}> · unsolved`),
    );
    expect([...first.pings]).toEqual([]);
    expect((await friend.click(first, 'My game').privateReply()).content).toContain('Time is up');
    expect((await moderator.click(first, 'My game').privateReply()).content).toContain('No game of yours');
    expect(movesOf(await player.click(first, 'Play the daily').privateReply())).toBe(0);
    await playDaily(server, player, oneKey);

    // This day has 23 hours.
    await passTimeTo(server, '2027-03-15T03:50Z');
    await server.restart();
    expect(postsIn(news)).toHaveLength(1);
    await passTimeTo(server, '2027-03-15T04:00Z');
    expect(postsIn(news)[1]).toMatch(/14 March[^]*🔥2\nServer streak: 2 days\./);

    await server.run(friend, '2048 daily');
    await passTimeTo(server, '2027-03-16T04:00Z');
    expect(postsIn(news)).toHaveLength(2);
    expect((await server.run(player, '2048 stats')).content).toContain('Streak: 0 days (longest 2)');
    await playDaily(server, player, oneKey);
    await passTimeTo(server, '2027-03-17T04:00Z');
    expect(postsIn(news)[2]).toMatch(/16 March[^🔥]*$/u);
    expect(postsIn(news)[2]).toContain('Server streak: 1 day.');
  });

  it('comes once on a day of 25 hours, with the bot down at midnight and the clock then set back', async () => {
    const server = await openWithSummary('2027-11-04T12:00Z', { 'time-zone': 'America/New_York' });
    await passTimeTo(server, '2027-11-07T04:30Z');
    const board = await playDaily(server, server.player, oneKey);
    await passTimeTo(server, '2027-11-08T04:30Z');
    expect(gameIdOf(await server.run(server.player, '2048 daily'))).toBe(gameIdOf(board));
    await server.stopBot();
    server.clock.skipTo('2027-11-08T09:00Z');
    await server.startBot();
    await jobsDone(server);
    await passTimeTo(server, '2027-11-08T04:00Z');
    await server.run(server.friend, '2048 daily');
    await server.restart();
    await passTimeTo(server, '2027-11-08T12:00Z');
    expect(postsIn(server.news)).toEqual([expect.stringContaining('7 November')]);
  });

  it.each([
    ['at once', 0, true],
    ['at once, having been lost', 0, false],
    ['after Discord has forgotten it', 600_000, true],
  ])('is not doubled when an unconfirmed post is taken up %s', async (_, downtime, applied) => {
    const server = await openWithSummary('2027-03-10T12:00Z', {}, { expectErrors: true });
    await playDaily(server, server.player, oneKey);
    const fault = server.discord.faults.add('send', { status: 502, applied });
    server.clock.skipTo('2027-03-11T00:00Z');
    await fault.struck();
    await server.stopBot();
    fault.clear();
    server.clock.skip(downtime);
    await server.startBot();
    await expect.poll(() => postsIn(server.news)).not.toEqual([]);
    await jobsDone(server);
    await passTimeTo(server, '2027-03-11T06:00Z');
    expect(postsIn(server.news)).toHaveLength(1);
  });

  it('can be turned off, and a past daily is deleted after a week', async () => {
    const server = await openWithSummary('2027-03-10T12:00Z');
    const saved = await server.run(server.manager, '2048-mod settings', { clear: 'daily-channel' });
    expect(saved.content).toContain('Daily channel: none');
    await playDaily(server, server.player, oneKey);
    await passTimeTo(server, '2027-03-17T23:00Z');
    expect(postsIn(server.news)).toEqual([]);
    const left = async () => (await storedKinds(server)).filter((kind) => /daily|score|job/.test(kind));
    expect(await left()).toEqual(['daily-play', 'daily', 'job', 'job', 'score']);
    await passTimeTo(server, '2027-03-18T00:00Z');
    expect(await left()).toEqual([]);
  });
});

describe('the time zone', () => {
  it('is suggested, checked, and set only by a manager', async () => {
    const { manager, moderator, channel, run } = await openServer();
    const choices = await manager.autocomplete(channel, '2048-mod settings', 'time-zone', 'par').choices();
    expect(choices.slice(0, 2).map(({ value }) => value)).toEqual(['America/Paramaribo', 'Europe/Paris']);
    expect(await manager.autocomplete(channel, '2048-mod settings', 'time-zone', '').choices()).toHaveLength(
      25,
    );
    const set = async (user, zone) =>
      (await run(user, '2048-mod settings', { 'time-zone': zone, private: true })).content;
    expect(await set(manager, '*Mars*')).toContain('“\\*Mars\\*” is not a time zone');
    expect(await set(moderator, 'Paris')).toContain('needs the Manage Server permission');
    expect((await run(moderator, '2048-mod settings')).content).toMatch(
      /New boards: public[^]*Time zone: `UTC`\n-# To change/,
    );
    expect(await set(manager, 'Paris')).toMatch(/Time zone: `Europe\/Paris`, starting <t:\d+:R>/);
  });

  it('applies from the next day, with no second attempt and no lost streak, across the date line and back', async () => {
    const server = await openWithSummary('2027-03-10T12:00Z');
    const { player, manager, run } = server;
    const days = [
      ['2027-03-10T12:00Z', 'Pacific/Pago_Pago'],
      ['2027-03-11T00:00Z', 'Pacific/Kiritimati'],
      ['2027-03-12T11:00Z', 'Pacific/Pago_Pago'],
      ['2027-03-13T10:00Z', 'UTC'],
    ];
    for (const [startsAt, zone] of days) {
      await passTimeTo(server, startsAt);
      const board = await playDaily(server, player, oneKey);
      await run(manager, '2048-mod settings', { 'time-zone': zone });
      const again = await run(player, '2048 daily');
      expect([gameIdOf(again), movesOf(again)]).toEqual([gameIdOf(board), 1]);
    }
    await passTimeTo(server, '2027-03-15T11:00Z');
    expect(
      postsIn(server.news).map((post) => /(\d+) March[^]*streak: (\d)/.exec(post).slice(1).join()),
    ).toEqual(['10,1', '11,2', '13,3', '14,4']);
    expect((await run(player, '2048 stats')).content).toContain('Streak: 4 days');
  });
});
