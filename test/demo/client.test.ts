import { once } from 'node:events';
import { GatewayIntentBits, REST, Routes, type TextChannel } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { buttonRow, logIn, setUp } from './harness.js';

/** discord.js would keep logins 5 s apart. */
const UNTHROTTLED = { ws: { buildIdentifyThrottler: () => ({ waitForIdentify: async () => {} }) } };

describe('the real client on the stand-in', () => {
  it('reads a command with its options, and answers with a file and buttons', async () => {
    const { discord, guild, channel, player } = await setUp();
    const friend = guild.addMember('Friend');
    const { client } = await logIn(discord);
    const used = player.command(channel, 'game start', {
      config: { name: 'a b.txt', bytes: '2 0 0 2' },
      size: 4,
      user: friend,
    });
    const [interaction] = await once(client, 'interactionCreate');
    const { options } = interaction;
    expect([
      options.getSubcommand(),
      options.getInteger('size'),
      options.getMember('user').displayName,
    ]).toEqual(['start', 4, 'Friend']);
    expect(await (await fetch(options.getAttachment('config').url)).text()).toBe('2 0 0 2');

    const files = [{ name: 'board.txt', attachment: Buffer.from('4 0 0 0'), description: 'alt' }];
    const response = await interaction.reply({
      content: 'board',
      files,
      components: [buttonRow('left')],
      withResponse: true,
    });
    const board = await used.reply();
    expect(response.resource.message.id).toBe(board.id);
    expect(board.attachments).toMatchObject([{ name: 'board.txt', text: '4 0 0 0', description: 'alt' }]);

    const press = player.click(board, 'left');
    const [button] = await once(client, 'interactionCreate');
    await button.update({ content: `moved ${button.customId}` });
    expect((await press.acknowledged()).type).toBe(7);
    expect(board.history.map(({ content }) => content)).toEqual(['board', 'moved left']);
    expect(discord.violations).toEqual([]);
  });

  it('reads autocomplete, the message menu, selects and DMs', async () => {
    const { discord, channel, player, send } = await setUp();
    const { client } = await logIn(discord);
    const next = async () => (await once(client, 'interactionCreate'))[0];

    const typing = player.autocomplete(player.dm, 'game start', 'name', 'ab');
    const autocomplete = await next();
    expect([autocomplete.inGuild(), autocomplete.options.getFocused()]).toEqual([false, 'ab']);
    await autocomplete.respond([{ name: 'Abc', value: 'abc' }]);
    expect(await typing.choices()).toEqual([{ name: 'Abc', value: 'abc' }]);

    player.messageMenu(
      player.post(channel, { content: 'try', files: [{ name: 'x.txt', bytes: '2' }] }),
      'Play this',
    );
    const { targetMessage } = await next();
    expect([targetMessage.content, targetMessage.attachments.first().name]).toEqual(['try', 'x.txt']);

    const select = { type: 3, custom_id: 'pick', options: [{ label: 'One', value: '1' }] };
    player.select(await send({ components: [{ type: 1, components: [select] }] }), 'One');
    expect((await next()).values).toEqual(['1']);
  });

  it('is refused a wrong token and a privileged intent', async () => {
    const { discord } = await setUp();
    await expect(
      new REST({ api: discord.apiUrl }).setToken('wrong').get(Routes.user()),
    ).rejects.toMatchObject({ status: 401 });
    await expect(logIn(discord, { intents: [GatewayIntentBits.MessageContent] })).rejects.toThrow(
      /disallowed intents/i,
    );
    expect(discord.traffic.invalid).toBe(1);
  });

  it('hears reactions, its own too, and only the events that it asked for', async () => {
    const { discord, channel, player, rest, send } = await setUp();
    const { received } = await logIn(discord);
    const board = await send();
    await rest.put(Routes.channelMessageOwnReaction(channel.id, board.id, encodeURIComponent('⬅️')));
    expect([player.react(board, '⬅'), player.react(board, '⬅️')]).toEqual(['added', 'removed']);
    await expect.poll(() => received('MESSAGE_REACTION_REMOVE')).toHaveLength(1);
    expect(received('MESSAGE_REACTION_ADD')).toMatchObject([
      { user_id: discord.bot.id, emoji: { name: '⬅️' } },
      { user_id: player.id, emoji: { name: '⬅' } },
    ]);
    expect(received('MESSAGE_REACTION_REMOVE')[0]).not.toHaveProperty('member');
    expect(received('MESSAGE_CREATE')).toEqual([]);
  });

  it('gets only its own shard, and DMs on shard 0', async () => {
    const { discord, guild, player } = await setUp();
    const second = discord.addGuild();
    second.addMember({ user: player });
    const shards = await Promise.all([0, 1].map((id) => logIn(discord, { shards: [id], shardCount: 2 })));
    for (const channel of [second.general, guild.general, player.dm]) player.command(channel, 'game start');
    await expect
      .poll(() => shards.map(({ received }) => received('INTERACTION_CREATE').map((it) => it.channel_id)))
      .toEqual([[guild.general.id, player.dm.id], [second.general.id]]);
  });

  it.each([
    { resumable: true, heard: ['⬅️', '➡️'], logins: 1 },
    { resumable: false, heard: ['➡️'], logins: 2 },
  ])('comes back from a dropped gateway (resumable: $resumable)', async ({ resumable, heard, logins }) => {
    const { discord, player, send } = await setUp();
    const { received } = await logIn(discord, UNTHROTTLED);
    const board = await send();
    discord.gateway.drop({ resumable });
    player.react(board, '⬅️');
    await discord.until(() => discord.gateway.connectedShards.length);
    player.react(board, '➡️');
    await expect
      .poll(() => received('MESSAGE_REACTION_ADD'))
      .toMatchObject(heard.map((name) => ({ emoji: { name } })));
    expect(discord.gateway.logins).toBe(logins);
  });

  it('is told Invalid Session for a second login within the window', async () => {
    const { discord } = await setUp({ rateLimits: 1000 });
    const { client } = await logIn(discord, { shards: [0], shardCount: 2 });
    expect(await client.rest.get(Routes.gatewayBot())).toMatchObject({
      session_start_limit: { max_concurrency: 1 },
    });
    const socket = new WebSocket(discord.gateway.url);
    await once(socket, 'message');
    socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: 1, shard: [1, 2] } }));
    expect(JSON.parse((await once(socket, 'message'))[0])).toEqual({ op: 9, d: false });
  });

  it('is refused the 1,001st login of a day', async () => {
    const { discord } = await setUp();
    discord.gateway.logins = 1000;
    const socket = new WebSocket(discord.gateway.url);
    await once(socket, 'message');
    socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: 1 } }));
    expect((await once(socket, 'close'))[0]).toBe(4004);
    expect(discord.violations).toEqual([expect.stringContaining('1,000 logins')]);
  });

  it('works out the same permissions as the stand-in', async () => {
    const { discord, guild, channel } = await setUp();
    const { client } = await logIn(discord);
    const thread = guild.addThread();
    const role = guild.addRole('Bots', ['ManageMessages']);
    const changes = [
      () => guild.setRoles(discord.bot, [role]),
      () => channel.deny(guild.everyone, 'AddReactions', 'AttachFiles'),
      () => channel.allow(role, 'AddReactions'),
      () => channel.deny(discord.bot, 'AddReactions', 'ViewChannel'),
      () => guild.everyone.revoke('SendMessages'),
    ];
    const seen = (id: string) =>
      (client.channels.cache.get(id) as TextChannel)?.permissionsFor(discord.bot.id)?.bitfield;
    for (const change of changes) {
      const before = channel.permissionsOf(discord.bot);
      change();
      const after = channel.permissionsOf(discord.bot);
      expect(after).not.toBe(before);
      await expect.poll(() => [seen(channel.id), seen(thread.id)]).toEqual([after, after]);
    }
  });

  it('tells a join, an outage and a removal apart', async () => {
    const { discord } = await setUp();
    const { client } = await logIn(discord);
    const guild = discord.addGuild();
    await once(client, 'guildCreate');
    guild.startOutage();
    await once(client, 'guildUnavailable');
    guild.endOutage();
    await once(client, 'guildAvailable');
    guild.removeBot();
    await once(client, 'guildDelete');
    expect([...(await client.guilds.fetch()).keys()]).toHaveLength(1);
  });
});
