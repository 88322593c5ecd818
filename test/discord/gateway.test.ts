import { once } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { canEditIn, createClient, isConnected, listen } from '../../src/discord/gateway.js';
import { buttonRow, setUp } from '../demo/harness.js';

/** The bot's own client, not yet logged in, with a listener that notes what it hears. */
async function openClient() {
  const stage = await setUp();
  const client = createClient(stage.discord.apiUrl, { count: 1, ids: [0] });
  onTestFinished(() => client.destroy());
  const heard = [];
  const faults = [];
  const listener = {
    onInteraction: vi.fn(({ data }) => heard.push(data.custom_id)),
    onReaction: ({ emoji }) => heard.push(emoji.name),
    onReactionsCleared: ({ message_id }) => heard.push(`cleared ${message_id}`),
    onAccessChange: vi.fn(),
    membership: { listed: vi.fn(), joined: vi.fn(), removed: vi.fn(), used: vi.fn() },
  };
  listen(client, listener, (error) => faults.push(error));
  const board = await stage.send({ components: [buttonRow('left', 'right')] });
  const logIn = () => client.login(stage.discord.token);
  return { ...stage, client, listener, heard, faults, board, logIn };
}

describe('presses', () => {
  test('arrive in order, even while the client is still waiting for a server', async () => {
    const { discord, client, player, board, heard, logIn } = await openClient();
    discord.addGuild().startOutage();
    await logIn();
    player.click(board, 'left');
    player.react(board, '⬆️');
    player.click(board, 'right');
    player.react(board, '⬆️');
    await expect.poll(() => heard).toEqual(['left', '⬆️', 'right', '⬆️']);
    expect(client.isReady()).toBe(false);
  });

  test('cost the client no objects, while its channels and roles stay current', async () => {
    const { discord, client, channel, player, board, heard, listener, logIn } = await openClient();
    await Promise.all([once(client, 'clientReady'), logIn()]);
    const built = vi.fn();
    client.on('interactionCreate', built);
    expect([isConnected(client), canEditIn(client, channel.id, true)]).toEqual([true, true]);
    listener.onAccessChange.mockClear();

    player.click(board, 'left');
    channel.deny(discord.bot, 'AttachFiles');
    await expect.poll(() => canEditIn(client, channel.id, true)).toBe(false);
    expect([heard, canEditIn(client, channel.id, false)]).toEqual([['left'], true]);
    expect(listener.onAccessChange).toHaveBeenCalledWith(channel.guild.id);
    expect(built).not.toHaveBeenCalled();
  });

  test('go on after a listener throws, and are not played twice after a resume', async () => {
    const { discord, player, board, heard, faults, listener, logIn } = await openClient();
    await logIn();
    listener.onInteraction.mockImplementationOnce(() => {
      throw new Error('broken');
    });
    player.click(board, 'left');
    player.click(board, 'right');
    discord.gateway.drop();
    board.clearReactions();
    await expect.poll(() => heard).toEqual(['right', `cleared ${board.id}`]);
    expect(faults).toMatchObject([{ message: 'broken' }]);
  });
});
