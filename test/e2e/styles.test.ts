import { describe, expect, it } from 'vitest';
import { ARROW, BRIEF_FILE, BRIEF_GRID, clickKeys, fromMenu, gameIdOf, gridOf } from '../support/boards.js';
import { openServer } from '../support/server.js';

const EMOJI = /<:([tn])(\d+)a:\d+>/g;
const cellsOf = ({ content }) => [...content.matchAll(EMOJI)].map(([, , value]) => Number(value));
const WIDE = { board: Array.from({ length: 64 }, (_, cell) => (cell === 9 ? 1024 : 0)).join(' ') };

describe('the tiles style', () => {
  it('plays in plain until the emojis arrive, then takes one request a move, after a restart too', async () => {
    const { discord, run, player, friend, channel, game, restart } = await openServer();
    const slow = discord.faults.add('createEmoji', { hold: true });
    await run(player, '2048 settings', { style: 'tiles', controls: 'buttons' });
    const board = await run(player, '2048 start', { config: BRIEF_FILE });
    await slow.struck();
    await clickKeys(player, board, 'a');
    expect(gridOf(board)).toEqual((await game(board)).position.grid);
    slow.clear();
    await expect.poll(() => cellsOf(board)).toEqual((await game(board)).position.grid);

    await restart();
    await discord.quiet();
    discord.traffic.reset();
    await clickKeys(player, board, 's');
    await discord.quiet();
    const { grid, spawned } = (await game(board)).position;
    expect(discord.traffic.log.map(({ route, files }) => [route, files.size])).toEqual([['callback', 0]]);
    expect(cellsOf(board)).toEqual(grid);
    expect(
      [...board.content.matchAll(EMOJI)].flatMap(([, kind], cell) => (kind === 'n' ? cell : [])),
    ).toEqual([spawned]);
    for (const source of [board, friend.forward(board, channel)])
      expect(gridOf(await friend.messageMenu(source, 'Play this board').reply())).toEqual(grid);

    expect(cellsOf(await run(player, '2048 move', { keys: 'd' }))).toEqual((await game(board)).position.grid);

    // A plain 8×8 with 1024 stays plain, and offers a style that fits a phone.
    const wide = await run(friend, '2048 start', WIDE);
    expect(gridOf(wide)).toHaveLength(64);
    await friend.click(wide, 'Fit screen').reply();
    await expect.poll(() => [cellsOf(wide).length, wide.button('Fit screen')]).toEqual([64, undefined]);
    expect(channel.seenBy(friend).at(-1)).toBe(wide);
  });

  it('is uploaded by one of several processes, and used by all', async () => {
    const { discord, player, run, startBot } = await openServer({
      start: false,
      timing: { firstEmojiCheck: 0, emojiCheck: 100 },
    });
    const other = discord.addGuild();
    other.addMember({ user: player });
    await Promise.all(['0', '1'].map((id) => startBot({ SHARD_COUNT: '2', SHARD_IDS: id })));
    await run(player, '2048 settings', { style: 'tiles' });
    const board = await run(player, '2048 start', { config: BRIEF_FILE }, other.general);
    await expect.poll(() => cellsOf(board)).toEqual(BRIEF_GRID);
    await discord.until(() => discord.emojis.byId.size === 20);
    expect(discord.traffic.count('createEmoji')).toBe(20);
  });
});

describe('Look', () => {
  it('takes the next style at each tap, passing over one that cannot show the board', async () => {
    const { run, player, friend, says } = await openServer();
    const board = await run(player, '2048 start', { board: '3 0 0 5' });
    expect(board.button('Fit screen')).toBeUndefined();
    const menu = await fromMenu(player, board, 'Look');
    expect(menu.content).toContain('**image**');
    await expect.poll(() => board.attachments.length).toBe(1);
    expect(gridOf(await friend.messageMenu(board, 'Play this board').reply())).toEqual([3, 0, 0, 5]);
    for (const look of [/\+-+\+/, 'Row 1: 3, empty.', /```\n3 +0/]) {
      await player.click(menu, 'Look').reply();
      await says(board, look);
    }
    await friend.forge(board, `look:${gameIdOf(board)}:box`).privateReply();
    expect((await run(friend, '2048 settings')).content).toContain('**plain**');
  });

  it('offers a picture for a wide board that emojis cannot show', async () => {
    const { run, player } = await openServer();
    await run(player, '2048 settings', { style: 'tiles' });
    const board = await run(player, '2048 start', { board: WIDE.board.replace('1024', '1000') });
    await player.click(board, 'Fit screen').reply();
    await expect.poll(() => board.attachments.map(({ name }) => name)).toEqual(['board.png']);
  });
});

describe('a server’s default style', () => {
  it('is shown, logged and cleared, serves co-op boards, and gives way to a player’s own', async () => {
    const { run, guild, manager, player, friend, restart, says } = await openServer();
    const log = guild.addChannel('log');
    const saved = await run(manager, '2048-mod settings', { style: 'box', 'log-channel': log });
    expect(saved.content).toContain('Default style: box');
    await expect.poll(() => log.messages.at(-1)?.content).toContain('Default style: none → box');
    await restart();
    await run(friend, '2048 settings', { style: 'plain' });
    const boards = [
      await run(player, '2048 start'),
      await run(friend, '2048 coop'),
      await run(friend, '2048 start'),
      await run(player, '2048 start', {}, player.dm),
    ];
    expect(boards.map(({ content }) => content.includes('+---'))).toEqual([true, true, false, false]);
    expect((await run(player, '2048 settings')).content).toContain('**box**');

    await run(manager, '2048-mod settings', { style: 'spoken' });
    await clickKeys(player, boards[0], 'a');
    expect(boards[0].button(ARROW.a).label).toBe('Left');
    expect((await run(manager, '2048-mod settings', { clear: 'style' })).content).toContain(
      'Default style: none',
    );
    await clickKeys(player, boards[0], 'w');
    await says(boards[0], /```\n\d +\d/);
  });
});
