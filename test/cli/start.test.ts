import { copyFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { inviteUrl } from '../../src/discord/identity.js';
import { apiAnswering, standInForTest } from '../support/api.js';
import { emptyFolder, MAIN, runNode, runProgram } from '../support/program.js';
import { describeWithRedis, startRedis } from '../support/redis.js';

const start = (env, cwd?) => runNode([MAIN, 'start'], { env, cwd });

async function expectRefusal(run, ...wanted) {
  const { code, stdout, stderr } = await run.ended;
  for (const words of wanted) expect(stderr).toContain(words);
  expect(stdout + stderr).not.toMatch(/\s{2}at .*:\d+/);
  expect(stderr.trimEnd().split('\n').length).toBeLessThanOrEqual(7);
  expect(code).toBe(1);
  return stdout + stderr;
}

describe('says why it cannot start, before any login', () => {
  test('no token and no terminal', async () => {
    const cwd = emptyFolder();
    writeFileSync(path.join(cwd, '.env.txt'), '');
    await expectRefusal(
      start({}, cwd),
      'DISCORD_TOKEN is not set',
      'Reset Token',
      'npm run tour',
      'rename it to .env',
    );
  });

  test('a wrong token', async () => {
    const { discord, env } = await standInForTest();
    const output = await expectRefusal(
      start({ ...env, DISCORD_TOKEN: 'wrong.secret' }),
      'did not accept DISCORD_TOKEN',
      'npm run tour',
    );
    expect(output).not.toContain('wrong.secret');
    expect(discord.gateway.logins).toBe(0);
  });

  test('an API that does not answer', async () => {
    const DISCORD_API_URL = await apiAnswering(() => undefined);
    await expectRefusal(start({ DISCORD_TOKEN: 'any', DISCORD_API_URL }), DISCORD_API_URL, 'DISCORD_API_URL');
  });

  test.each([
    [{ SHARD_IDS: '1' }, 'SHARD_IDS needs SHARD_COUNT'],
    [{ SHARD_COUNT: '1', DISCORD_GUILD_ID: '123456789012345678' }, 'DISCORD_GUILD_ID'],
    [{ STORE_URL: 'sqlite://notes.txt' }, 'notes.txt'],
    [{ STORE_URL: 'sqlite://notes.txt/2048.sqlite' }, 'STORE_URL'],
  ])('%j', async (settings, words) => {
    const { discord, env } = await standInForTest();
    const cwd = emptyFolder();
    writeFileSync(path.join(cwd, 'notes.txt'), 'Not a database. '.repeat(50));
    await expectRefusal(start({ ...env, ...settings }, cwd), words);
    expect(discord.gateway.logins).toBe(0);
  });

  test('a taken port', async () => {
    const { discord, env } = await standInForTest();
    await expectRefusal(start({ ...env, HTTP_PORT: new URL(discord.apiUrl).port }), 'is taken', 'HTTP_PORT');
    expect(discord.gateway.logins).toBe(0);
  });

  test('a taken shard', async () => {
    const { discord, env } = await standInForTest();
    const cwd = emptyFolder();
    const first = start(env, cwd);
    await first.printed('Ready as');
    await expectRefusal(start(env, cwd), String(first.child.pid), 'SHARD_IDS');
    expect(discord.gateway.logins).toBe(1);
  });
});

describeWithRedis('a Redis that refuses the password', () => {
  test('is named, and the password is not', async ({ onTestFinished }) => {
    const redis = await startRedis(['--requirepass', 'right']);
    onTestFinished(() => redis.stop());
    const { env } = await standInForTest();
    const output = await expectRefusal(
      start({ ...env, STORE_URL: redis.url.replace('//', '//:hunter2@') }),
      'STORE_URL',
    );
    expect(output).not.toContain('hunter2');
  });
});

test('runs from a .env saved by PowerShell, under the environment, and logs JSON with the invite link', async () => {
  const { discord } = await standInForTest();
  const cwd = emptyFolder();
  const lines = [`\ufeffDISCORD_TOKEN="Bot ${discord.token}"`, 'LOG_LEVEL=silent'];
  writeFileSync(path.join(cwd, '.env'), lines.join('\r\n'), 'utf16le');
  const run = start({ DISCORD_TOKEN: '', DISCORD_API_URL: discord.apiUrl, LOG_LEVEL: 'trace' }, cwd);
  await run.printed('Ready as');
  run.child.kill();

  const { stdout } = await run.ended;
  for (const line of stdout.trimEnd().split('\n')) expect(JSON.parse(line)).toHaveProperty('msg');
  expect(stdout).toContain(inviteUrl(discord.bot.id));
  expect(stdout).toContain(JSON.stringify(path.join(cwd, 'data', '2048.sqlite')).slice(1, -1));
  expect(stdout).not.toContain(discord.token);
});

test('rides out a 503 from the gateway, with no stack trace', async () => {
  const { discord, env } = await standInForTest();
  discord.gateway.refusing = 503;
  const run = start(env);
  await run.printed('The gateway failed: Unexpected server response: 503');
  discord.gateway.refusing = false;
  await run.printed('Ready as');
  run.child.kill();
  const { stdout, stderr } = await run.ended;
  expect(stdout + stderr).not.toMatch(/\s{2}at .*:\d+/);
});

test.skipIf(process.platform === 'win32')('SIGTERM lets a move in progress be shown', async () => {
  const { discord, env } = await standInForTest();
  const guild = discord.addGuild();
  const player = guild.addMember('Player');
  const run = start({ ...env, HTTP_PORT: '0' });
  const [, port] = await run.printed(/"port":(\d+),/);
  const read = async (page) => (await fetch(`http://127.0.0.1:${port}/${page}`)).text();
  await run.printed('Ready as');
  const started = player.command(guild.general, '2048 start', {
    board: '0 0 0 0  0 0 0 0  8192 0 0 0  0 0 4096 4096',
  });
  const board = await discord.until(() => started.original?.content.includes('4096') && started.original);

  await expect.poll(() => read('healthz')).toContain('"ok":true');

  // The second move waits behind the first one's edit, so only a bot that finishes its work shows it.
  const slowEdit = discord.faults.add(({ method }) => method === 'PATCH', { hold: true });
  player.react(board, '⬅️');
  await slowEdit.struck();
  player.react(board, '⬆️');
  await expect.poll(() => read('metrics')).toContain('discord2048_moves_total 2');
  run.child.kill('SIGTERM');
  await run.printed('Finishing the moves in progress');
  slowEdit.clear();

  expect(await run.ended).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('Stopped') });
  expect(board.content).toContain('16384');
});

test.skipIf(process.platform === 'win32')('SIGTERM to `npm start` stops the bot too', async () => {
  const { env } = await standInForTest();
  const cwd = emptyFolder();
  copyFileSync('package.json', path.join(cwd, 'package.json'));
  symlinkSync(path.resolve('dist'), path.join(cwd, 'dist'));
  const npm = runProgram('npm', ['start'], { cwd, env: { ...env, npm_config_update_notifier: 'false' } });
  await npm.printed('Ready as');
  npm.child.kill('SIGTERM');
  expect((await npm.ended).stdout).toContain('"msg":"Stopped"');
});
