import { expect, onTestFinished, test } from 'vitest';
import { SetupError } from '../../src/ops/errors.js';
import { serveHttp } from '../../src/ops/http.js';
import { createMetrics } from '../../src/ops/metrics.js';

const host = '127.0.0.1';

async function serve(checks = {}) {
  const metrics = createMetrics();
  const server = await serveHttp({ host, port: 0 }, { metrics, checks, checkDeadlineMs: 50 });
  onTestFinished(() => server.close());
  return { metrics, server, get: (path, init?) => fetch(`http://${host}:${server.port}${path}`, init) };
}

test('/healthz is 200 while every check passes', async () => {
  const { get } = await serve({ gateway: async () => true, store: async () => true });
  const answer = await get('/healthz?from=probe');
  expect(answer.status).toBe(200);
  expect(await answer.json()).toEqual({ ok: true, checks: { gateway: true, store: true } });
});

test.each([
  ['says no', async () => false, undefined],
  ['rejects', () => Promise.reject(new Error('down')), { store: 'down' }],
  ['throws', () => JSON.parse('{'), { store: expect.stringContaining('JSON') }],
  ['never answers', () => new Promise(() => {}), { store: 'no answer in 50 ms' }],
])('/healthz is 503 and names a check that %s', async (_, store, errors) => {
  const { get } = await serve({ gateway: async () => true, store });
  const answer = await get('/healthz');
  expect(answer.status).toBe(503);
  expect(await answer.json()).toEqual({ ok: false, checks: { gateway: true, store: false }, errors });
});

test('/metrics reports what was counted, and reads gauges afresh', async () => {
  const { get, metrics } = await serve();
  let waiting = 1;
  metrics.gauge('waiting', 'Presses waiting', () => waiting);
  metrics.event('button', 'ok', 0.02);
  metrics.event('button', 'ok', 2);
  metrics.moved(3);
  metrics.moved(1);
  metrics.discordRequest(429);
  metrics.discordRequest('error');
  metrics.storeFault();
  await get('/metrics');
  waiting = 7;

  const answer = await get('/metrics');
  expect(answer.headers.get('content-type')).toContain('version=0.0.4');
  expect((await answer.text()).split('\n')).toEqual(
    expect.arrayContaining([
      'discord2048_event_seconds_bucket{le="0.025",kind="button",outcome="ok"} 1',
      'discord2048_event_seconds_count{kind="button",outcome="ok"} 2',
      'discord2048_moves_total 4',
      'discord2048_discord_requests_total{status="429"} 1',
      'discord2048_discord_requests_total{status="error"} 1',
      'discord2048_store_faults_total 1',
      'discord2048_waiting 7',
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
});

test('two bots in one process count apart', async () => {
  createMetrics().moved(5);
  expect((await createMetrics().scrape()).text).toContain('discord2048_moves_total 0');
});

test('a gauge that throws fails that request alone', async () => {
  const { get, metrics } = await serve();
  metrics.gauge('broken', 'Cannot be read', () => JSON.parse('{'));
  expect((await get('/metrics')).status).toBe(500);
  expect((await get('/healthz')).status).toBe(200);
});

test('other paths and methods are refused', async () => {
  const { get } = await serve();
  expect((await get('/')).status).toBe(404);
  expect((await get('/healthz', { method: 'POST' })).status).toBe(405);
  expect((await get('/healthz', { method: 'HEAD' })).status).toBe(200);
});

test('a taken port names the setting, and closing frees it despite an open connection', async () => {
  const { server, get, metrics } = await serve();
  const again = () => serveHttp({ host, port: server.port }, { metrics, checks: {} });
  await expect(again()).rejects.toThrow(SetupError);
  await expect(again()).rejects.toThrow(/is taken.*HTTP_PORT/);

  await get('/healthz');
  await server.close();
  const second = await again();
  expect(second.port).toBe(server.port);
  await second.close();
});
