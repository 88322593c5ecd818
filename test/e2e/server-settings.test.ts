import { describe, expect, it } from 'vitest';
import { openServer } from '../support/server.js';

describe('settings', () => {
  const change = async ({ run, manager }, options) =>
    (await run(manager, '2048-mod settings', options)).content;

  it.each(['log-channel', 'daily-channel'])('refuse a %s where the bot cannot post', async (option) => {
    const server = await openServer();
    const closed = server.guild.addChannel('closed');
    closed.deny(server.discord.bot, 'SendMessages');
    expect(await change(server, { [option]: closed, private: true })).toMatch(
      /cannot post in <#\d+>.*Send Messages/,
    );
    expect(await change(server, {})).toMatch(/New boards: public\nLog channel: none[^]*Daily channel: none/);
  });

  it('refuse to remove a channel that is not listed, @everyone as the role, and a block of a bot', async () => {
    const server = await openServer();
    expect(await change(server, { 'remove-channel': server.channel })).toContain('is not on the list');
    expect(await change(server, { role: server.guild.everyone })).toContain('every member a moderator');
    expect(
      (await server.run(server.moderator, '2048-mod block', { user: server.discord.bot })).content,
    ).toContain('is a bot');
  });

  it('are logged with their values, and in the old channel too when the log moves or ends', async () => {
    const server = await openServer();
    const [first, second] = ['first', 'second'].map((name) => server.guild.addChannel(name));
    const logOf = (channel) => channel.publicMessages.map(({ content }) => content).join('\n');
    await change(server, { 'log-channel': first, 'time-zone': 'São Paulo' });
    await expect.poll(() => logOf(first)).toContain('Time zone: `UTC` → `America/Sao_Paulo`');
    await change(server, { 'log-channel': second });
    for (const channel of [first, second])
      await expect.poll(() => logOf(channel)).toContain(`Log channel: <#${first.id}> → <#${second.id}>`);
    await change(server, { clear: 'log-channel' });
    await expect.poll(() => logOf(second)).toContain(`<#${second.id}> → none`);
  });
});
