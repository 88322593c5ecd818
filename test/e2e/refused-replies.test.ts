import { describe, expect, it } from 'vitest';
import { STALE_INDEX } from '../../src/discord/displays/records.js';
import { ARROW, BRIEF_FILE, BRIEF_GRID, clickKeys, gridOf, MARCH, movesOf } from '../support/boards.js';
import { openServer } from '../support/server.js';

const settled = ({ store }) => expect.poll(async () => (await store()).count(STALE_INDEX)).toBe(0);

describe('in a server that is barred from uploads', () => {
  async function openBarred(options) {
    const server = await openServer(options);
    server.guild.uploadsBarred = true;
    return server;
  }

  it.each([
    ['first reply', {}, 4],
    ['deferred reply', { deferAfter: 0 }, 5],
  ])('a share whose %s is refused is posted in text, and can be played', async (_, timing, ackType) => {
    const server = await openBarred({ timing });
    const { discord, player, friend, channel, says } = server;
    discord.faults.add('download', { delayMs: 50 });
    const share = player.command(channel, '2048 share', { config: BRIEF_FILE });
    const post = await share.reply();
    await says(post, 'this post has no board file');
    await settled(server);
    expect([share.ack.type, post.ephemeral, gridOf(post), discord.traffic.invalid]).toEqual([
      ackType,
      false,
      BRIEF_GRID,
      1,
    ]);
    expect(gridOf(await friend.click(post, 'Play this board').reply())).toEqual(BRIEF_GRID);
  });

  it('an export says that its file was refused', async () => {
    const { run, player } = await openBarred();
    await run(player, '2048 start');
    const reply = await run(player, '2048 data', { action: 'export' });
    expect([reply.ephemeral, reply.content]).toEqual([
      true,
      expect.stringContaining('would not take the bot’s files'),
    ]);
  });

  it('a board with pictures goes on in text, and the press is acknowledged', async () => {
    const server = await openServer({ timing: { movePicture: 20_000, postPicture: 20_000 } });
    const { run, player, guild, says } = server;
    await run(player, '2048 settings', { style: 'image' });
    const board = await run(player, '2048 start', MARCH);
    expect(board.attachments.length).toBe(1);
    guild.uploadsBarred = true;
    expect((await player.click(board, ARROW.a).acknowledged()).type).toBe(6);
    await says(board, '1 move');
    await clickKeys(player, board, 'd');
    expect([movesOf(board), board.attachments]).toEqual([2, []]);
  });
});

it('a board that Discord refuses even as text gets a private apology, and the old board stays', async () => {
  const server = await openServer();
  const { discord, run, player, channel } = server;
  const board = await run(player, '2048 start', MARCH);
  discord.faults.add('callback', { status: 400, code: 200_000, times: 1 });
  const apology = await run(player, '2048 show');
  await settled(server);
  expect([apology.ephemeral, apology.content]).toEqual([true, expect.stringContaining('Discord refused')]);
  await clickKeys(player, board, 'a');
  expect([channel.publicMessages, movesOf(board)]).toEqual([[board], 1]);
});

it('a large export is deferred, and arrives though it takes longer than Discord waits for an answer', async () => {
  const { discord, run, player, channel } = await openServer({ timing: { deferAfter: 60_000 } });
  for (let game = 0; game < 5; game++) {
    await run(player, '2048 start', { size: 64 });
    await run(player, '2048 move', { keys: 'ad' });
  }
  const [{ bytes }] = (await run(player, '2048 data', { action: 'export' })).attachments;
  expect(bytes.length).toBeGreaterThan(64 * 1024);
  discord.faults.uploadBytesPerSecond = bytes.length / 3.2;
  const slow = player.command(channel, '2048 data', { action: 'export' });
  const [file] = (await slow.reply()).attachments;
  expect([slow.ack.type, slow.ackCount, JSON.parse(Buffer.from(file.bytes).toString()).length > 5]).toEqual([
    5,
    1,
    true,
  ]);
});
