import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DiscordApi } from '../../src/discord/api.js';
import { TileEmojis } from '../../src/discord/emojis.js';
import { REAL_TIMING } from '../../src/discord/timing.js';
import { createMetrics } from '../../src/ops/metrics.js';
import { WorkerError } from '../../src/workers/errors.js';
import { standInForTest } from '../support/api.js';

const PNG = Buffer.from('89504e470d0a1a0a', 'hex');
const TIMING = { ...REAL_TIMING, firstEmojiCheck: 0, emojiCheck: 30, firstRetry: 5 };

async function setUp(options = { rateLimits: false }) {
  const { discord } = await standInForTest(options);
  const api = new DiscordApi(discord, discord.bot.id, createMetrics(), TIMING);
  const log = { info() {}, warn: vi.fn() };
  const workers = { hasCanvas: true, run: vi.fn(async (_job, tiles) => tiles.map(() => PNG)) };
  const redraw = vi.fn();
  const start = (uploads = true) => {
    const emojis = new TileEmojis(api, workers, log, uploads);
    void emojis.run(redraw);
    onTestFinished(() => emojis.stop());
    return emojis;
  };
  const complete = (emojis) => expect.poll(() => emojis.ids.size).toBe(20);
  const checkedAgain = async () => {
    const lists = discord.traffic.count('listEmojis');
    await discord.until(() => discord.traffic.count('listEmojis') >= lists + 3);
  };
  const uploads = () => discord.traffic.count('createEmoji');
  return { discord, api, log, workers, redraw, start, complete, checkedAgain, uploads };
}

describe('the tile emojis', () => {
  it('are uploaded once, within the rate limit, and a later start uploads only one that went missing', async () => {
    const { discord, start, complete, uploads, workers } = await setUp({ rateLimits: 0.1 });
    const first = start();
    await complete(first);
    first.stop();
    expect([uploads(), discord.traffic.invalid]).toEqual([20, 0]);
    discord.emojis.byId.delete(discord.emojis.named('t64a').id);
    await complete(start());
    expect([uploads(), discord.violations]).toEqual([21, []]);
    expect(workers.run).toHaveBeenLastCalledWith('emojis', [{ value: 64, isNew: false }]);
  });

  it('are mended while the bot runs, and only then are boards redrawn', async () => {
    const { discord, start, complete, checkedAgain, redraw } = await setUp();
    const emojis = start();
    await complete(emojis);
    const lost = emojis.idsFor('game').get('t2a');
    await checkedAgain();
    expect(redraw).not.toHaveBeenCalled();
    discord.emojis.byId.delete(lost);
    await expect.poll(() => redraw.mock.calls).toEqual([['game']]);
    expect(emojis.ids.get('t2a')).toBe(discord.emojis.named('t2a').id);
  });

  it('are not uploaded again when the answer to an upload is lost', async () => {
    const { discord, start, complete, uploads } = await setUp();
    discord.faults.add('createEmoji', { status: 502, applied: true, times: 2 });
    await complete(start());
    expect([uploads(), discord.violations]).toEqual([20, []]);
  });

  it('warn once if Discord refuses them, and arrive when it relents', async () => {
    const { discord, start, complete, log } = await setUp();
    const full = discord.faults.add('createEmoji', { status: 400, code: 30008 });
    const emojis = start();
    await full.struck(3);
    full.clear();
    await complete(emojis);
    expect(log.warn).toHaveBeenCalledOnce();
  });

  it('stay missing without canvas, with one warning', async () => {
    const { start, workers, checkedAgain, uploads, log } = await setUp();
    workers.run.mockRejectedValue(new WorkerError('no-canvas', 'no canvas'));
    const emojis = start();
    await checkedAgain();
    expect([emojis.ids.size, uploads(), log.warn.mock.calls.length]).toEqual([0, 0, 1]);
  });
});

describe('the stand-in', () => {
  it.each([
    ['a short name', 'x', PNG],
    ['a name with a space', 'a b', PNG],
    ['a name that is taken', 'taken', PNG],
    ['a picture that is no PNG', 'text', Buffer.from('hello')],
    ['a picture over 256 KiB', 'large', Buffer.concat([PNG, Buffer.alloc(256 * 1024)])],
  ])('refuses an emoji with %s', async (_, name, png) => {
    const { discord, api } = await setUp();
    await api.createEmoji('taken', PNG);
    expect(await api.createEmoji(name, png)).toMatchObject({ kind: 'refused', status: 400 });
    expect(discord.violations).toHaveLength(1);
  });

  it('shows just the name of an emoji that it does not know', async () => {
    const { discord, api } = await setUp();
    const { body } = await api.createEmoji('known', PNG);
    const { general } = discord.addGuild();
    await api.post(general.id, { content: `<:known:${body.id}><:lost:123>` }, '1');
    expect(general.messages[0].content).toBe(`<:known:${body.id}>:lost:`);
  });
});
