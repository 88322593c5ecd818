import { once } from 'node:events';
import { DiscordAPIError } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { createLog } from '../../src/ops/log.js';
import { runNode, runProgram } from '../support/program.js';

const token = 'MTIzNDU2.Gabcde.bot-secret_0123456789';

function capture({ isTTY = false, ...settings } = {}) {
  const lines: string[] = [];
  const log = createLog(
    { token, logLevel: 'info', ...settings },
    { isTTY, write: (line) => lines.push(line) },
  );
  return { log, lines };
}

test('writes one JSON object a line, at the level set and above', () => {
  const { log, lines } = capture();
  log.debug('unseen');
  log.child({ shard: 2 }).warn({ game: 'a\nb' }, 'Slow');
  expect(lines).toHaveLength(1);
  expect(lines[0]).toMatch(/^[^\n]+\n$/);
  expect(JSON.parse(lines[0])).toEqual({
    level: 'warn',
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    shard: 2,
    game: 'a\nb',
    msg: 'Slow',
  });
});

describe.each([false, true])('on a terminal: %s', (isTTY) => {
  test('hides the token wherever it turns up', () => {
    const { log, lines } = capture({ isTTY });
    log.info(`Bot ${token}`);
    log.info('formatted %s', token);
    log.child({ bound: token }).info({ deep: [{ inside: `x${token}x` }] }, 'nested');
    log.error({ err: new Error('outer', { cause: new Error(token) }) }, 'cause');
    log.error(new AggregateError([new Error(token)], token));
    log.info({ seen: { [token]: 1 } }, 'as a key');
    expect(lines).toHaveLength(6);
    for (const line of lines) {
      expect(line).toContain('[hidden]');
      expect(line).not.toContain('bot-secret');
    }
  });

  test.each([
    ['redis://:hunter2@cache:6379', 'hunter2'],
    ['rediss://user:p%40ss%2Fword@cache', 'p@ss/word'],
    ['redis://user:p@ssword@cache', 'p@ssword'],
    ['redis://:say"so\\@cache', 'say"so\\'],
    ['redis://:100%sure@cache', '100%sure'],
  ])('hides the password of %s, in the URL and alone', (storeUrl, password) => {
    const { log, lines } = capture({ isTTY, storeUrl });
    log.info(`at ${storeUrl}`);
    log.info(`AUTH ${password} failed`);
    expect(lines[0]).toMatch(/at rediss?:\/\/(user)?:\[hidden\]@cache/);
    expect(lines[1]).toContain('AUTH [hidden] failed');
  });

  test.each(['interactions/123/one-use-secret/callback', 'webhooks/123/one-use-secret/messages/%40original'])(
    "keeps the reason for a failed request to %s, but not the interaction's token or the body",
    (route) => {
      const { log, lines } = capture({ isTTY });
      const body = { body: { content: 'private words' }, files: [{ name: 'a', data: Buffer.from('x') }] };
      const reason = { code: 10062, message: 'Unknown interaction' };
      const err = new DiscordAPIError(reason, 10062, 404, 'POST', `http://127.0.0.1/api/v10/${route}`, body);
      log.error({ err, again: { err } }, 'Failed');
      expect(lines[0]).toContain('Unknown interaction');
      expect(lines[0]).not.toMatch(/one-use-secret|private words/);
    },
  );

  test("hides an interaction's token by its field or its shape", () => {
    const { log, lines } = capture({ isTTY });
    const shaped = Buffer.from('interaction:123:abc').toString('base64');
    log.info(
      { interaction: { token: 'one-use-secret' }, interactionToken: 'one-use-secret' },
      `got ${shaped}`,
    );
    expect(lines[0]).toContain('got [hidden]');
    expect(lines[0]).not.toContain('one-use-secret');
  });
});

test.each(['2', 'e', 'level'])('a password as short as "%s" leaves the line well formed', (password) => {
  const { log, lines } = capture({ storeUrl: `redis://:${password}@cache` });
  log.info({ level2: 2048 }, password);
  expect(JSON.parse(lines[0])).toEqual({
    level: 'info',
    time: expect.stringMatching(/^2\d{3}-/),
    level2: 2048,
    msg: '[hidden]',
  });
});

test('a terminal gets plain lines, with the stack and with no control characters', () => {
  const { log, lines } = capture({ isTTY: true });
  log.info({ shard: 0 }, 'Ready \u001b[2J');
  log.error({ err: new TypeError('broken') }, 'Failed');
  expect(lines[0]).toMatch(/^\d\d:\d\d:\d\d info {2}Ready \ufffd\[2J shard=0\n$/);
  expect(lines[1]).toMatch(/error Failed\n {4}TypeError: broken\n +at /);
});

describe('redirected', () => {
  const logging = (then: string) => [
    '--input-type=module',
    '-e',
    `import { createLog } from ${JSON.stringify(new URL('../../dist/ops/log.js', import.meta.url).href)};
    const log = createLog({ logLevel: 'info' });
    for (let line = 0; line < 100; line++) log.info(String(line));
    ${then}`,
  ];

  test('keeps its order, and loses no line to kill -9', async () => {
    const { stdout } = await runNode(logging("process.kill(process.pid, 'SIGKILL')")).ended;
    const logged = [...stdout.matchAll(/"msg":"(\d+)"/g)].map(([, line]) => Number(line));
    expect(logged).toEqual(Array.from({ length: 100 }, (_, line) => line));
  });

  test.skipIf(process.platform === 'win32')(
    'goes on while nothing reads the pipe, and then says how many lines it dropped',
    async () => {
      const flood =
        "for (let line = 0; line < 5000; line++) log.info('x'.repeat(1000)); console.error('alive')";
      const { child, ended } = runNode(logging(flood));
      child.stdout.pause();
      await once(child.stderr, 'data');
      child.stdout.resume();
      const entries = (await ended).stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line));
      const { dropped } = entries.pop();
      expect(dropped).toBeGreaterThan(3000);
      expect(entries.length + dropped).toBe(5100);
    },
  );

  test.skipIf(process.platform !== 'linux').each(['> /dev/full', '| true'])(
    'does not end the program when it cannot be written: %s',
    async (redirection) => {
      const program = logging("setTimeout(() => { log.info('later'); console.error('alive'); }, 100)");
      const run = runProgram('sh', ['-c', `exec "$@" ${redirection}`, 'sh', process.execPath, ...program]);
      expect(await run.ended).toMatchObject({ code: 0, stderr: 'alive\n' });
    },
  );
});
