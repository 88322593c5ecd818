import { MessageFlags, PermissionsBitField, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { buttonRow, logIn, setUp } from './harness.js';

const ANYWHERE = { name: 'go', description: 'Go', integration_types: [0, 1], contexts: [0, 1, 2] };
const BOARD = { content: 'board', components: [buttonRow('left')] };

async function setUpAnywhere() {
  const rig = await setUp();
  const { discord, rest, player, guild } = rig;
  discord.allowUserInstall();
  const body = [ANYWHERE, { name: 'local', description: 'Servers only' }];
  await rest.put(Routes.applicationCommands(discord.bot.id), { body });
  const friend = guild.addMember('Friend');
  const elsewhere = discord.addGuildWithoutBot();
  for (const user of [player.installApp(), friend]) elsewhere.addMember({ user });
  return { ...rig, friend, elsewhere, group: discord.addGroup('Group', [player, friend]) };
}

test('registration refuses an install that the portal has off, and other DMs without a user install', async () => {
  const { discord, rest } = await setUp();
  const register = (command) => rest.put(Routes.applicationCommands(discord.bot.id), { body: [command] });
  await expect(register(ANYWHERE)).rejects.toThrow('off in the portal');
  discord.allowUserInstall();
  await expect(register({ ...ANYWHERE, integration_types: [0] })).rejects.toThrow('needs a user install');
  await expect(register(ANYWHERE)).resolves.toHaveLength(1);
});

test('an interaction names its installs and context, and a press names the installer of its message', async () => {
  const { discord, guild, elsewhere, group, player, friend, callback } = await setUpAnywhere();
  const { received } = await logIn(discord);
  expect(() => friend.command(group, 'go')).toThrow('not offered');
  for (const channel of [group, elsewhere.general])
    expect(() => player.command(channel, 'local')).toThrow('not offered');
  for (const channel of [guild.general, player.dm, elsewhere.general]) player.command(channel, 'go');
  const inGroup = player.command(group, 'go');
  await callback(inGroup, 4, BOARD);
  friend.click(inGroup.original, 'left');
  await expect.poll(() => received('INTERACTION_CREATE').length).toBe(5);
  const events = received('INTERACTION_CREATE');
  expect(events.map((it) => [it.context, it.authorizing_integration_owners])).toEqual([
    [0, { 0: guild.id, 1: player.id }],
    [1, { 0: '0', 1: player.id }],
    [0, { 1: player.id }],
    [2, { 1: player.id }],
    [2, { 1: player.id }],
  ]);
  const permissions = new PermissionsBitField(BigInt(events[3].app_permissions)).toArray();
  expect(permissions).toEqual(['EmbedLinks', 'AttachFiles', 'MentionEveryone']);
});

test('where the bot is not a member it has no request by channel, and five follow-ups', async () => {
  const { discord, elsewhere, group, player, rest, callback, webhook } = await setUpAnywhere();
  const stranger = elsewhere.addMember('Stranger').installApp();
  for (const [user, channel] of [
    [player, elsewhere.general],
    [player, group],
    [stranger, stranger.dm],
  ]) {
    const interaction = user.command(channel, 'go');
    await callback(interaction, 4, BOARD);
    const { id } = interaction.original;
    for (const request of [
      () => rest.post(Routes.channelMessages(channel.id), { body: BOARD }),
      () => rest.patch(Routes.channelMessage(channel.id, id), { body: BOARD }),
      () => rest.delete(Routes.channelMessage(channel.id, id)),
      () => rest.put(Routes.channelMessageOwnReaction(channel.id, id, '👍')),
    ])
      await expect(request()).rejects.toMatchObject({ code: 50001 });
    const followUp = () => rest.post(webhook(interaction), { body: BOARD, auth: false });
    for (let count = 0; count < 5; count++) await followUp();
    await expect(followUp()).rejects.toMatchObject({ code: 40094 });
    expect(discord.violations.splice(0)).toHaveLength(5);
  }
});

test.each(['UseExternalApps', 'SendMessages'])(
  'replies are ephemeral for a member without %s',
  async (lacking) => {
    const { elsewhere, player, friend, rest, callback, webhook } = await setUpAnywhere();
    const first = player.command(elsewhere.general, 'go');
    await callback(first, 4, BOARD);
    elsewhere.general.deny(friend, lacking);
    const press = friend.click(first.original, 'left');
    const answer = await rest.post(Routes.interactionCallback(press.id, press.token), {
      body: { type: 4, data: BOARD },
      query: new URLSearchParams({ with_response: 'true' }),
      auth: false,
    });
    expect([first.original.ephemeral, answer.interaction.response_message_ephemeral]).toEqual([false, true]);
    expect((await rest.post(webhook(press), { body: BOARD, auth: false })).flags).toBe(
      MessageFlags.Ephemeral,
    );
  },
);

test('AutoMod refuses a user install’s edit with 400', async () => {
  const { elsewhere, player, rest, callback, original } = await setUpAnywhere();
  const interaction = player.command(elsewhere.general, 'go');
  await callback(interaction, 4, BOARD);
  elsewhere.autoMod = /rude/;
  const edit = rest.patch(original(interaction), { body: { content: 'rude' }, auth: false });
  await expect(edit).rejects.toMatchObject({ status: 400, code: 200000 });
  expect(interaction.original.content).toBe('board');
});
