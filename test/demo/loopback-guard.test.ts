import dns from 'node:dns';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { REST, Routes } from 'discord.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import { closeServer, listenOnLoopback } from '../../src/demo/loopback.js';

const HOST = 'elsewhere.invalid';

/** Makes the name mean a server of the test's own, so that even a broken guard reaches nothing else. */
async function pretendRemoteServer() {
  const server = createServer((_, response) => response.end());
  const { port } = new URL(await listenOnLoopback(server));
  const lookup = vi
    .spyOn(dns, 'lookup')
    .mockImplementation((_, { all }, done) =>
      done(null, all ? [{ address: '127.0.0.1', family: 4 }] : '127.0.0.1', 4),
    );
  onTestFinished(() => {
    lookup.mockRestore();
    return closeServer(server);
  });
  return { port: Number(port), lookup };
}

it.each([
  ['a socket', (port) => once(connect(port, HOST), 'connect')],
  ['fetch', (port) => fetch(`http://${HOST}:${port}`).catch(({ cause }) => Promise.reject(cause))],
  [
    'discord.js',
    (port) => new REST({ api: `http://${HOST}:${port}` }).get(Routes.gateway(), { auth: false }),
  ],
  [
    'discord.js over TLS',
    (port) => new REST({ api: `https://${HOST}:${port}` }).get(Routes.gateway(), { auth: false }),
  ],
])('keeps %s in a test from leaving loopback', async (_, attempt) => {
  const { port, lookup } = await pretendRemoteServer();
  await expect(attempt(port)).rejects.toThrow(`Tests stay on loopback: refused to connect to ${HOST}`);
  expect(lookup).not.toHaveBeenCalled();
});
