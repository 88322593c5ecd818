import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { closeServer, listenOnLoopback } from '../../src/demo/loopback.js';
import { download } from '../../src/discord/download.js';
import { Presenter } from '../../src/discord/presenter/presenter.js';
import { REAL_TIMING } from '../../src/discord/timing.js';
import { createMetrics } from '../../src/ops/metrics.js';
import { times } from '../store/support.js';
import { openService } from '../support/service.js';

it('10,000 messages are kept up to date at once', async () => {
  const metrics = createMetrics();
  const presenter = new Presenter({
    service: await openService(),
    metrics,
    views: {},
    api: { timing: REAL_TIMING },
  });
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
  const get = (name) =>
    download({ filename: name, size: 7, url: `${origin}/${name}` }, 100, { download: 1500 });
  const stalled = times(64, () => get('half'));
  await once(server, 'request');
  expect(await get('whole')).toEqual({ refusal: 'download-failed', fileName: 'whole', cause: 'busy' });
  expect((await Promise.all(stalled)).map(({ cause }) => cause)).toEqual(times(64, () => 'timeout'));
  expect(await get('whole')).toEqual(Buffer.from('2 0 0 2'));
});
