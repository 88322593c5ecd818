import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { closeServer, listenOnLoopback } from '../../src/demo/loopback.js';
import { download } from '../../src/discord/download.js';
import { times } from '../store/support.js';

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
