import { once } from 'node:events';
import { Client, type ClientOptions, GatewayIntentBits, REST, Routes } from 'discord.js';
import { onTestFinished } from 'vitest';
import {
  type Interaction,
  type StandIn,
  type StandInOptions,
  startStandIn,
} from '../../src/demo/stand-in/index.js';

const { Guilds, GuildMessageReactions, DirectMessageReactions } = GatewayIntentBits;

const COMMANDS = [
  {
    name: 'game',
    description: 'A game',
    options: [
      {
        type: 1,
        name: 'start',
        description: 'Start',
        options: [
          { type: 11, name: 'config', description: 'A file' },
          { type: 4, name: 'size', description: 'A side', min_value: 2, max_value: 64 },
          { type: 6, name: 'user', description: 'Someone' },
          { type: 3, name: 'name', description: 'A name', autocomplete: true },
        ],
      },
    ],
  },
  { name: 'mod', description: 'Moderate', default_member_permissions: '8192', contexts: [0] },
  { name: 'Play this', type: 3 },
];

export function buttonRow(...ids: string[]) {
  return {
    type: 1,
    components: ids.map((id) => ({ type: 2, style: 2, label: id.slice(0, 80), custom_id: id })),
  };
}

/** A real client, logged in, with the raw events that it has received. */
export async function logIn(discord: StandIn, options: Partial<ClientOptions> = {}) {
  const client = new Client({
    intents: [Guilds, GuildMessageReactions, DirectMessageReactions],
    rest: { api: discord.apiUrl },
    ...options,
  });
  const events: { t: string; d: Record<string, unknown> }[] = [];
  client.on('raw', (packet) => events.push(packet));
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  const received = (type: string) => events.filter(({ t }) => t === type).map(({ d }) => d);
  return { client, received };
}

/** A stand-in with one server, one member and a few commands, and a real REST client that never retries. */
export async function setUp(options: StandInOptions = {}) {
  const clock = { time: Date.now(), now: () => clock.time };
  const discord = await startStandIn({ clock, rateLimits: false, ackDeadlineMs: 60_000, ...options });
  onTestFinished(() => discord.stop());
  const guild = discord.addGuild();
  const channel = guild.general;
  const player = guild.addMember('Player');
  const rest = new REST({ api: discord.apiUrl, retries: 0 }).setToken(discord.token);
  await rest.put(Routes.applicationCommands(discord.bot.id), { body: COMMANDS });
  return {
    clock,
    discord,
    guild,
    channel,
    player,
    rest,
    send: async (body: object = { content: 'board' }, to = channel) => {
      const { id } = (await rest.post(Routes.channelMessages(to.id), { body })) as { id: string };
      return to.messagesById.get(id)!;
    },
    callback: ({ id, token }: Interaction, type: number, data?: object) =>
      rest.post(Routes.interactionCallback(id, token), { body: { type, data }, auth: false }),
    original: ({ token }: Interaction) => Routes.webhookMessage(discord.bot.id, token),
    webhook: ({ token }: Interaction) => Routes.webhook(discord.bot.id, token),
  };
}
