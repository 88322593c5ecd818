import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { closeServer, listenOnLoopback } from '../../src/demo/loopback.js';
import { startStandIn } from '../../src/demo/stand-in/index.js';

/** A stand-in that lasts as long as the test, and the settings that lead a bot to it. */
export async function standInForTest(options?) {
  const discord = await startStandIn(options);
  onTestFinished(() => discord.stop());
  return { discord, env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl } };
}

/** An API with fixed answers, for what the stand-in never says. `answer` returns JSON, or a page as a string. */
export async function apiAnswering(answer: (path: string) => unknown) {
  const server = createServer((request, response) => {
    const body = answer(request.url.replace(/^\/api\/v10|\?.*/g, ''));
    if (body === undefined) request.socket.destroy();
    else if (typeof body === 'string') response.setHeader('content-type', 'text/html').end(body);
    else response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
  });
  onTestFinished(() => closeServer(server));
  return `${await listenOnLoopback(server)}/api`;
}
