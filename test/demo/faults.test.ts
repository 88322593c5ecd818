import { once } from 'node:events';
import { Routes } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { logIn, setUp } from './harness.js';

async function withBoard(options = {}) {
  const world = await setUp(options);
  const board = await world.send();
  const route = Routes.channelMessage(world.channel.id, board.id);
  const headers = { authorization: `Bot ${world.discord.token}`, 'content-type': 'application/json' };
  return {
    ...world,
    board,
    route,
    edit: (content: string) => world.rest.patch(route, { body: { content } }),
    // Unlike discord.js, this does not wait for a limit to pass.
    hurry: async (times: number, method: string, path: string) => {
      const responses: Response[] = [];
      const body = method === 'PATCH' ? { body: '{"content":"x"}' } : {};
      while (responses.length < times)
        responses.push(await fetch(`${world.discord.apiUrl}/v10${path}`, { method, headers, ...body }));
      return { statuses: responses.map(({ status }) => status), last: responses.at(-1)! };
    },
  };
}

describe('rate limits', () => {
  // Windows so long that none ends during a test.
  const rateLimits = 1000;

  it('allow five edits a window, and say so in headers', async () => {
    const { discord, route, hurry } = await withBoard({ rateLimits });
    const { statuses, last } = await hurry(6, 'PATCH', route);
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
    expect(Object.fromEntries(last.headers)).toMatchObject({
      'x-ratelimit-limit': '5',
      'x-ratelimit-remaining': '0',
    });
    expect(Number(last.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(discord.traffic.invalid).toBe(1);
  });

  it('round Retry-After up to whole seconds, or leave it out', async () => {
    const { discord, route, hurry } = await withBoard();
    const refusal = async (retryAfterIn?: string) => {
      discord.faults.add('edit', { status: 429, retryAfterMs: 1250, retryAfterIn, times: 1 });
      const { last } = await hurry(1, 'PATCH', route);
      return [last.status, last.headers.get('retry-after'), await last.text()];
    };
    expect(await refusal()).toEqual([429, '2', expect.stringContaining('"retry_after":1.25')]);
    expect(await refusal('body')).toEqual([429, null, expect.stringContaining('"retry_after":1.25')]);
    expect(await refusal('nowhere')).toEqual([429, null, '<h1>Too Many Requests</h1>']);
  });

  it('allow three edits of a message over an hour old', async () => {
    const { clock, route, hurry } = await withBoard({ rateLimits });
    clock.time += 61 * 60_000;
    const { statuses, last } = await hurry(4, 'PATCH', route);
    expect(statuses).toEqual([200, 200, 200, 429]);
    expect(await last.json()).toMatchObject({ code: 30046 });
  });

  it('allow one reaction', async () => {
    const { route, hurry } = await withBoard({ rateLimits });
    expect((await hurry(2, 'PUT', `${route}/reactions/⬅️/@me`)).statuses).toEqual([204, 429]);
  });

  it('allow 50 requests in all, besides callbacks', async () => {
    const { discord, channel, player, callback, hurry } = await withBoard({ rateLimits });
    const { statuses, last } = await hurry(51 - discord.traffic.count(), 'GET', '/users/@me');
    expect([statuses.slice(-2), last.headers.get('x-ratelimit-global')]).toEqual([[200, 429], 'true']);
    const used = player.command(channel, 'game start');
    await callback(used, 5);
    expect(used.ack).toBeDefined();
  });

  it('are obeyed by discord.js from the headers alone', async () => {
    const { discord, board, edit } = await withBoard({ rateLimits: 0.05 });
    await Promise.all('abcdefghijkl'.split('').map(edit));
    expect([board.content, discord.traffic.invalid]).toEqual(['l', 0]);
  });
});

describe('an injected fault', () => {
  it('strikes only its route, so many times', async () => {
    const { discord, board, edit, send } = await withBoard();
    discord.faults.add('edit', { status: 502, times: 1 });
    await send();
    await expect(edit('lost')).rejects.toMatchObject({ status: 502 });
    discord.faults.add('edit', { status: 429, times: 2, retryAfterMs: 0 });
    await edit('kept');
    expect(board.history.map(({ content }) => content)).toEqual(['board', 'kept']);
    expect(discord.traffic.log.slice(-4).map(({ status }) => status)).toEqual([502, 429, 429, 200]);
  });

  it.each([{ status: 500 }, { drop: true }])('can apply a request and still fail it: %o', async (effect) => {
    const { discord, board, edit } = await withBoard();
    discord.faults.add('edit', { ...effect, applied: true });
    await expect(edit('applied')).rejects.toThrow(/Internal Server Error|other side closed/);
    expect(board.content).toBe('applied');
  });

  it('can let a failed edit land after a newer one', async () => {
    const { discord, board, edit } = await withBoard();
    const fault = discord.faults.add('edit', { status: 504, applied: 'late', times: 1 });
    await expect(edit('old')).rejects.toMatchObject({ status: 504 });
    await edit('new');
    fault.release();
    await discord.until(() => board.history.length === 3);
    expect(board.content).toBe('old');
  });

  it.each([
    [{ hold: true }, 'board'],
    [{ stall: true }, 'held'],
  ])('can hold a request or its answer: %o', async (effect, meanwhile) => {
    const { discord, board, edit } = await withBoard();
    const fault = discord.faults.add('edit', effect);
    const editing = edit('held');
    await fault.struck();
    expect([board.content, discord.traffic.inFlight]).toEqual([meanwhile, 1]);
    fault.clear();
    expect(await editing).toMatchObject({ content: 'held' });
  });

  it('can be released while the request is still on its way', async () => {
    const { discord, edit } = await withBoard();
    discord.faults.latencyMs = 40;
    const fault = discord.faults.add('edit', { hold: true });
    const editing = edit('held');
    await fault.struck();
    fault.release();
    expect(await editing).toMatchObject({ content: 'held' });
  });

  it('can spoil a download, whose link also expires', async () => {
    const { discord, clock, channel, player } = await setUp();
    const { url } = player.post(channel, { files: [{ name: 'a.txt', bytes: '2 0 0 2' }] }).attachments[0];
    discord.faults.add('download', { status: 403, times: 1 });
    discord.faults.add('download', { oversizeBytes: 300_000, times: 1 });
    expect((await fetch(url)).status).toBe(403);
    expect(await (await fetch(url)).text()).toHaveLength(300_000);
    expect(await (await fetch(url)).text()).toBe('2 0 0 2');
    clock.time += 25 * 60 * 60_000;
    expect((await fetch(url)).status).toBe(404);
  });
});

describe('an upload', () => {
  const files = [{ name: 'a.png', data: Buffer.alloc(1000) }];

  it('takes time, so that a callback can miss its deadline', async () => {
    const { discord, rest, player, channel } = await setUp({ ackDeadlineMs: 100 });
    discord.faults.uploadBytesPerSecond = 5000;
    const { id, token } = player.command(channel, 'game start');
    const replying = rest.post(Routes.interactionCallback(id, token), {
      body: { type: 4 },
      files,
      auth: false,
    });
    await expect(replying).rejects.toMatchObject({ code: 10062 });
  });

  it('is lost if the bot gives up on it', async () => {
    const { discord, rest, route, board } = await withBoard();
    discord.faults.uploadBytesPerSecond = 2000;
    const giveUp = new AbortController();
    const editing = rest.patch(route, { files, signal: giveUp.signal });
    await expect.poll(() => discord.traffic.count('edit'), { interval: 5 }).toBe(1);
    giveUp.abort();
    await expect(editing).rejects.toThrow(/abort/i);
    await discord.until(() => discord.traffic.inFlight === 0);
    expect(board.attachments).toEqual([]);
  });

  it('is refused in a barred server, where text still goes through', async () => {
    const { guild, rest, route, player, channel, callback } = await withBoard();
    guild.uploadsBarred = true;
    await expect(rest.patch(route, { files })).rejects.toMatchObject({ code: 400001 });
    const used = player.command(channel, 'game start');
    const replying = rest.post(Routes.interactionCallback(used.id, used.token), {
      body: { type: 4 },
      files,
      auth: false,
    });
    await expect(replying).rejects.toMatchObject({ code: 400001 });
    await callback(used, 4, { content: 'text' });
    expect((await used.reply()).content).toBe('text');
  });
});

it('forwards a copy that discord.js reads, and that outlives the original', async () => {
  const { discord, player, channel } = await setUp();
  const { client } = await logIn(discord);
  const original = player.post(channel, { content: '2 4', files: [{ name: 'a.txt', bytes: '8 16' }] });
  const forward = player.forward(original, channel);
  original.delete();
  player.messageMenu(forward, 'Play this');
  const [{ targetMessage }] = await once(client, 'interactionCreate');
  const copy = targetMessage.messageSnapshots.first();
  expect([targetMessage.content, targetMessage.attachments.size, copy.content]).toEqual(['', 0, '2 4']);
  expect(await (await fetch(copy.attachments.first().url)).text()).toBe('8 16');
});

it('removes the bot’s own reaction, and clears reactions without naming anyone', async () => {
  const { discord, player, rest, board, route } = await withBoard();
  const { received } = await logIn(discord);
  for (const emoji of ['⬅️', '➡️']) player.react(board, emoji);
  await rest.put(`${route}/reactions/⬅️/@me`);
  await rest.delete(`${route}/reactions/⬅️/@me`);
  expect([...board.reactors('⬅️')]).toEqual([player]);
  board.clearReactions('⬅️');
  expect(board.reactions.map(({ emoji }) => emoji)).toEqual(['➡️']);
  board.clearReactions();
  expect(board.reactions).toEqual([]);
  await expect.poll(() => received('MESSAGE_REACTION_REMOVE_ALL')).toMatchObject([{ message_id: board.id }]);
  expect(received('MESSAGE_REACTION_REMOVE_EMOJI')).toMatchObject([{ emoji: { name: '⬅️' } }]);
  expect(received('MESSAGE_REACTION_REMOVE')).toMatchObject([{ user_id: discord.bot.id }]);
});

it('counts but keeps nothing when recording is off', async () => {
  const { discord, board, edit } = await withBoard({ record: false });
  await edit('moved');
  expect([discord.traffic.count('edit'), discord.traffic.log, board.history]).toEqual([1, [], []]);
});

it('reports a route that it does not have', async () => {
  const { discord, rest } = await setUp();
  await expect(rest.post(Routes.userChannels())).rejects.toMatchObject({ status: 404 });
  expect(discord.violations).toEqual([expect.stringContaining('POST /api/v10/users/@me/channels')]);
});
