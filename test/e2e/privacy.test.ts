import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/games/time.js';
import { PRESENCE } from '../../src/store/records/presence.js';
import { ARROW, BRIEF_FILE, BRIEF_GRID, clickKeys, gameIdOf, MARCH } from '../support/boards.js';
import { openServer } from '../support/server.js';

/** One person with games on two shards and in direct messages, a setting and a shared board. */
async function openWithData(options = {}) {
  const server = await openServer({ start: false, ...options });
  const { discord, player, run, startBot } = server;
  const other = discord.addGuild();
  other.addMember({ user: player });
  await startBot({ SHARD_COUNT: '2', SHARD_IDS: '0' });
  await startBot({ SHARD_COUNT: '2', SHARD_IDS: '1' });
  await run(player, '2048 settings', { controls: 'buttons' });
  const long = await run(player, '2048 start', MARCH);
  await run(player, '2048 move', { keys: 'ad'.repeat(100) });
  await run(player, '2048 quit');
  const far = await run(player, '2048 start', { config: BRIEF_FILE }, other.general);
  await clickKeys(player, far, 'a');
  const post = await run(player, '2048 share', { title: 'Mine' }, other.general);
  await run(player, '2048 start', {}, player.dm);
  return { ...server, long, far, post };
}

describe('/2048 data', () => {
  it('shows the notice', async () => {
    const { run, player } = await openServer();
    expect((await run(player, '2048 data', { action: 'notice' })).content).toContain('30 days');
  });

  it('exports every game whole, across shards, with no seed or token', async () => {
    const { run, player, friend, long, far, game } = await openWithData();
    const reply = await run(player, '2048 data', { action: 'export' });
    const { text } = reply.attachments[0];
    const games = JSON.parse(text).filter(({ kind }) => kind === 'game');
    expect([reply.ephemeral, games.length]).toEqual([true, 3]);
    expect(games.find(({ id }) => id === gameIdOf(far)).data).toMatchObject({ start: BRIEF_GRID, keys: 'a' });
    expect(games.find(({ id }) => id === gameIdOf(long)).data.keys).toHaveLength(
      (await game(long)).position.moves,
    );
    expect(text).not.toMatch(new RegExp(`seed|token|${(await game(far)).seed}`));
    expect((await run(friend, '2048 data', { action: 'export' })).content).toContain('no data');
  });

  it('splits an export that would pass the upload limit', async () => {
    const { player, channel, discord } = await openWithData({ standIn: { uploadLimitBytes: 3000 } });
    const asked = player.command(channel, '2048 data', { action: 'export' });
    await asked.followUp();
    await discord.quiet(500);
    const records = asked.answers.flatMap(({ attachments }) => JSON.parse(attachments[0].text));
    expect(records.filter(({ kind }) => kind === 'game')).toHaveLength(3);
  });

  it('deletes everything but a block, once confirmed, and takes the name off a shared board', async () => {
    const { run, player, friend, moderator, post, far, says, game, storedKeys } = await openWithData();
    const theirs = await run(friend, '2048 start');
    await run(moderator, '2048-mod block', { user: player });
    const question = await run(player, '2048 data', { action: 'delete' });
    expect(await game(far)).toBeDefined();
    await player.click(question, 'Delete my data').reply();
    expect(question.content).toContain('has been deleted');
    await says(post, /^A former player shared a 4×4 board\n/);
    await expect.poll(() => far.deleted).toBe(true);
    await expect.poll(() => storedKeys(player.id)).toEqual([expect.stringMatching(/^block:/)]);
    expect(await storedKeys('"keys"')).toEqual([`game:${gameIdOf(theirs)}`]);
    expect((await run(player, '2048 start')).content).toContain('blocked');
  });
});

describe('a server’s data', () => {
  async function openTwoServers() {
    const server = await openServer();
    const leaving = server.discord.addGuild();
    leaving.addMember({ user: server.player });
    const kept = await server.run(server.player, '2048 start');
    const board = await server.run(server.player, '2048 start', MARCH, leaving.general);
    await server.run(server.player, '2048 move', { keys: 'ad'.repeat(100) }, leaving.general);
    await server.discord.quiet();
    const isOut = async () => Boolean((await (await server.store()).get(PRESENCE, leaving.id))?.removedAt);
    await expect.poll(() => server.storedKeys(`presence:${leaving.id}`)).toHaveLength(1);
    return { ...server, leaving, kept, board, isOut };
  }

  it.each(['online', 'offline'])('goes 30 days after the bot is removed while %s', async (when) => {
    const { leaving, clock, discord, board, kept, game, isOut, stopBot, startBot, storedKeys } =
      await openTwoServers();
    if (when === 'offline') await stopBot();
    leaving.removeBot();
    if (when === 'offline') await startBot();
    await expect.poll(isOut).toBe(true);
    clock.skip(30 * DAY - HOUR);
    await discord.quiet(1500);
    expect(await game(board)).toBeDefined();
    clock.skip(HOUR);
    await expect.poll(() => storedKeys(leaving.id)).toEqual([]);
    expect(await game(kept)).toBeDefined();
  });

  it('stays through an outage, even one that spans a restart', async () => {
    const { leaving, clock, discord, board, player, restart, isOut } = await openTwoServers();
    leaving.startOutage();
    await restart();
    clock.skip(31 * DAY);
    await discord.quiet(1500);
    expect(await isOut()).toBe(false);
    leaving.endOutage();
    expect((await player.click(board, ARROW.w).reply()).id).toBe(board.id);
  });

  it('stays if the bot was added again while it was offline', async () => {
    const { leaving, clock, board, game, isOut, stopBot, startBot } = await openTwoServers();
    leaving.removeBot();
    await expect.poll(isOut).toBe(true);
    await stopBot();
    leaving.addBot();
    clock.skip(31 * DAY);
    await startBot();
    await expect.poll(isOut).toBe(false);
    expect(await game(board)).toBeDefined();
  });
});
