import { describe, expect, it } from 'vitest';
import { ARROW, movesOf } from '../support/boards.js';
import { openServer } from '../support/server.js';

describe('shards', () => {
  it('share one store, refuse an overlap, and lose nothing when their count changes', async () => {
    const { discord, guild, player, run, says, startBot, stopBot } = await openServer({ start: false });
    const other = discord.addGuild();
    other.addMember({ user: player });
    await startBot({ SHARD_COUNT: '2', SHARD_IDS: '0' });
    await startBot({ SHARD_COUNT: '2', SHARD_IDS: '1' });
    await expect(startBot({ SHARD_COUNT: '3', SHARD_IDS: '2' })).rejects.toThrow(/shard/i);
    expect(discord.gateway.logins).toBe(2);

    const boards = [];
    for (const channel of [guild.general, other.general, player.dm])
      boards.push(await run(player, '2048 start', {}, channel));
    for (const board of boards) player.react(board, ARROW.a);
    for (const board of boards) await says(board, '1 move');
    await stopBot();
    await startBot({ SHARD_COUNT: '1' });
    for (const board of boards) await player.click(board, ARROW.w).reply();
    expect(boards.map(movesOf)).toEqual([2, 2, 2]);
  });
});
