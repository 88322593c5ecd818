import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { closeServer, listenOnLoopback } from '../../src/demo/loopback.js';
import { download } from '../../src/discord/download.js';
import { Buckets } from '../../src/discord/limits.js';
import { Presenter } from '../../src/discord/presenter/presenter.js';
import { Turns } from '../../src/discord/turns.js';
import { createMetrics } from '../../src/ops/metrics.js';
import { times } from '../store/support.js';
import { openWorld } from '../support/world.js';

const STILL = { now: () => 0 };
const unpacedTurns = () => new Turns(new Buckets({ burst: 1e6, perSecond: 1 }, STILL));

describe('events that wait', () => {
  it('stop at 200 for one member, until one ends, and leave room for others', () => {
    const turns = unpacedTurns();
    const taken = times(200, () => turns.take('flooder'));
    expect(taken).not.toContain(null);
    expect(turns.take('flooder')).toBeNull();
    expect(turns.take('other')).not.toBeNull();
    taken[0].end();
    expect(turns.take('flooder')).not.toBeNull();
  });

  it('stop at 20,000 in all', () => {
    const turns = unpacedTurns();
    expect(times(20_001, (member) => turns.take(String(member))).indexOf(null)).toBe(20_000);
  });
});

it('rates are kept for 50,000 members, and the oldest is forgotten', () => {
  const buckets = new Buckets({ burst: 1, perSecond: 1 }, STILL);
  for (let member = 0; member <= 50_000; member++) buckets.spend(String(member));
  expect(['0', '1', '50000'].map((member) => buckets.wait(member))).toEqual([0, 1000, 1000]);
});

it('10,000 messages are kept up to date at once', async () => {
  const metrics = createMetrics();
  const presenter = new Presenter({ world: await openWorld(), metrics, views: {} });
  for (let subject = 0; subject <= 10_000; subject++) presenter.refresh(`1.${subject}`, null);
  const { text } = await metrics.scrape();
  await presenter.stop();
  expect(text).toContain('\ndiscord2048_live_messages 10000\n');
});

it('downloads that stall time out, and no more than 64 are under way', async () => {
  const server = createServer((request, response) =>
    request.url === '/whole' ? response.end('2 0 0 2') : response.write('2 0'),
  );
  const origin = await listenOnLoopback(server);
  onTestFinished(() => closeServer(server));
  const get = (name) => download({ filename: name, size: 7, url: `${origin}/${name}` }, 100);
  const stalled = times(64, () => get('half'));
  await once(server, 'request');
  expect(await get('whole')).toEqual({ refusal: 'download-failed', fileName: 'whole', cause: 'busy' });
  expect((await Promise.all(stalled)).map(({ cause }) => cause)).toEqual(times(64, () => 'timeout'));
  expect(await get('whole')).toEqual(Buffer.from('2 0 0 2'));
});
