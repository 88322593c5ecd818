import { MINUTE } from '../../src/games/time.js';
import { openServer } from '../support/server.js';

export const TOKEN_EXPIRY = 16 * MINUTE;

/**
 * `openServer` with User Install on and the player's own install, a group DM, and another server with no bot.
 * The stand-in counts any request by channel to those two as a violation, which fails the test.
 */
export async function openAnywhere(options = {}) {
  const server = await openServer({ ...options, start: false });
  const { discord, player, friend, moderator } = server;
  discord.allowUserInstall();
  player.installApp();
  const elsewhere = discord.addGuildWithoutBot();
  for (const user of [player, friend]) elsewhere.addMember({ user });
  elsewhere.addMember({ user: moderator, permissions: ['ManageMessages'] });
  const group = discord.addGroup('Friends', [player, friend, moderator]);
  await server.startBot();
  return { ...server, elsewhere, group };
}
