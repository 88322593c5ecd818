import { PermissionsBitField } from 'discord.js';
import { expect, test } from 'vitest';
import { ApiUnreachableError, identify, inviteUrl, TokenRejectedError } from '../../src/discord/identity.js';
import { apiAnswering, standInForTest } from '../support/api.js';

test('finds the application from the token, with no gateway login', async () => {
  const { discord } = await standInForTest({ shards: 3 });
  expect(await identify(discord)).toMatchObject({
    applicationId: discord.bot.id,
    botId: discord.bot.id,
    name: discord.bot.name,
    recommendedShards: 3,
    hasInteractionsEndpoint: false,
  });
  expect(discord.gateway.logins).toBe(0);
  expect(discord.violations).toEqual([]);
});

test('a wrong token costs one request', async () => {
  const { discord } = await standInForTest();
  await expect(identify({ token: 'wrong', apiUrl: discord.apiUrl })).rejects.toThrow(TokenRejectedError);
  expect(discord.traffic.count()).toBe(1);
});

test.each([{ status: 502 }, { status: 429, retryAfterMs: 50 }])('rides out one %j', async (fault) => {
  const { discord } = await standInForTest();
  discord.faults.add('application', { ...fault, times: 1 });
  expect((await identify(discord)).applicationId).toBe(discord.bot.id);
});

test.each([
  [{ retryAfterIn: 'body', retryAfterMs: 300 }, 300],
  [{ retryAfterIn: 'nowhere' }, 1000],
])('pauses after a 429 with no Retry-After: %j', async (fault, least) => {
  const { discord } = await standInForTest();
  discord.faults.add('user', { status: 429, times: 1, ...fault });
  const started = performance.now();
  await identify(discord);
  expect(performance.now() - started).toBeGreaterThanOrEqual(least);
  expect(discord.traffic.count('user')).toBe(2);
});

test.each([
  [{ status: 429, retryAfterMs: 1, retryAfterIn: 'body' }, 'keeps rate limiting'],
  [{ status: 503 }, 'status 503'],
  [{ status: 404 }, 'status 404'],
  [{ status: 429, retryAfterMs: 3_570_000 }, 'another 60 minutes'],
  [{ drop: true }, 'closed'],
])('%j is put down to the API, not to the token', async (fault, reason) => {
  const { discord } = await standInForTest();
  discord.faults.add('user', fault);
  const error = await identify(discord).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ApiUnreachableError);
  expect(error.message).toContain(discord.apiUrl);
  expect(error.message).toContain(reason);
});

test.each(['<h1>Sign in to the Wi-Fi</h1>', { hello: 'world' }])(
  '%j is not taken for Discord',
  async (body) => {
    const apiUrl = await apiAnswering(() => body);
    await expect(identify({ token: 'any', apiUrl })).rejects.toThrow("is not Discord's API");
  },
);

const scopes = (...names) => ({ scopes: ['applications.commands', ...names] });
const forServers = (params) => ({
  0: { oauth2_install_params: params },
  1: { oauth2_install_params: scopes() },
});

test.each([
  [{}, false],
  [{ integration_types_config: forServers(scopes()) }, false],
  [{ install_params: scopes() }, true],
  [{ install_params: scopes('bot'), integration_types_config: { 0: {} } }, false],
  [{ install_params: scopes('bot'), integration_types_config: forServers(scopes()) }, true],
  [{ install_params: scopes(), integration_types_config: forServers(scopes('bot')) }, false],
])('with %j, Add App leaves the bot out: %s', async (portal, expected) => {
  const { discord } = await standInForTest();
  Object.assign(discord.portal, portal);
  expect((await identify(discord)).installsWithoutBot).toBe(expected);
});

test('the invite link asks for just the permissions needed', () => {
  const { origin, pathname, searchParams } = new URL(inviteUrl('123'));
  expect(origin + pathname).toBe('https://discord.com/oauth2/authorize');
  expect(searchParams.get('client_id')).toBe('123');
  expect(searchParams.get('scope')).toBe('bot applications.commands');
  expect(new PermissionsBitField(BigInt(searchParams.get('permissions'))).toArray().sort()).toEqual([
    'AddReactions',
    'AttachFiles',
    'ReadMessageHistory',
    'SendMessages',
    'SendMessagesInThreads',
    'ViewChannel',
  ]);
});
