import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { createScene } from '../../src/demo/scene.js';
import { startStandIn } from '../../src/demo/stand-in/index.js';
import { servePage } from '../../src/demo/web/server.js';

const POST = JSON.stringify({ type: 'post', content: 'hello', files: [] });

async function setUp() {
  const discord = await startStandIn();
  const scene = createScene(discord);
  const page = await servePage(scene, 0);
  onTestFinished(async () => {
    await page.stop();
    await discord.stop();
  });
  const { origin, hostname, port } = new URL(page.url);
  const ask = async (path: string, headers = {}, body?: string) => {
    const method = body === undefined ? 'GET' : 'POST';
    const [response] = await once(request({ hostname, port, path, method, headers }).end(body), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  return { ...scene, origin, hostname, ask };
}

it('answers only its own page, on loopback', async () => {
  const { guild, origin, hostname, ask } = await setUp();
  expect(hostname).toBe('127.0.0.1');
  const refused = [
    await ask('/', { host: 'elsewhere.example' }),
    await ask('/events', { origin: 'http://elsewhere.example' }),
    await ask('/actions', { origin: 'http://127.0.0.1:1' }, POST),
    await ask('/actions', {}, POST),
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
  expect(guild.general.messages).toEqual([]);
  await ask('/actions', { origin }, POST);
  expect(guild.general.messages).toMatchObject([{ content: 'hello' }]);
  expect((await ask('/')).headers['content-security-policy']).toContain("default-src 'self'");
});

it('serves no file but its own, and no upload as a page', async () => {
  const { guild, player, ask } = await setUp();
  const [{ id }] = player.post(guild.general, { files: [{ name: 'a.svg', bytes: '<svg/>' }] }).attachments;
  expect((await ask(`/files/${id}`)).headers['content-type']).toBe('application/octet-stream');
  expect((await ask('/page/main.js')).status).toBe(200);
  expect((await ask('/page/../scene.js')).status).toBe(404);
});

it('says what is wrong with an action', async () => {
  const { origin, ask } = await setUp();
  expect((await ask('/actions', { origin }, '{')).status).toBe(400);
  const { body } = await ask(
    '/actions',
    { origin },
    JSON.stringify({ type: 'command', path: 'nothing', values: {} }),
  );
  expect(JSON.parse(body)).toEqual({ error: 'Player is not offered /nothing in #general.' });
});

it('has a group where the bot is not a member', async () => {
  const { discord, group, friend, origin, ask } = await setUp();
  await ask(`/actions?member=${friend.id}&channel=${group.id}`, { origin }, POST);
  expect(group.messages).toMatchObject([{ content: 'hello' }]);
  expect([friend.hasApp, group.permits(discord.bot, 'ViewChannel')]).toEqual([true, false]);
});
