// The yardstick: an ordinary discord.js bot that answers everything with the board that it is given.
import { once } from 'node:events';
import { Client, Events, GatewayIntentBits, type InteractionUpdateOptions } from 'discord.js';
import { reportToParent } from './report.js';

const { DISCORD_API_URL: api, DISCORD_TOKEN: token } = process.env;
if (!api) throw new Error('DISCORD_API_URL must lead to the stand-in');
const board = JSON.parse(process.argv[2] ?? '') as Pick<InteractionUpdateOptions, 'components'> & {
  content: string;
};

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api } });
client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isButton()) void interaction.update(board);
  else if (interaction.isChatInputCommand()) void interaction.reply(board);
});
await Promise.all([once(client, Events.ClientReady), client.login(token)]);
reportToParent(() => client.destroy());
