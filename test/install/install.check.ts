import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { standInForTest } from '../support/api.js';
import { runNode, runProgram } from '../support/program.js';

// What is installed is the last commit, not the working tree.
const scratch = mkdtempSync(path.join(tmpdir(), 'discord-2048-install-'));
const clone = path.join(scratch, 'clone');
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Without what `npm run` adds, so that this project's own compiler cannot stand in for a missing one. */
const userEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(?:package|lifecycle|config_local_prefix)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(path.delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(path.delimiter),
};
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env: userEnv, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => void run('.', 'git', 'clone', '--quiet', '.', clone));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function packedTarball() {
  // With this flag, a dependency that does not support this Node fails the install.
  run(clone, 'npm', 'ci', '--engine-strict');
  run(clone, 'npm', 'pack', '--pack-destination', scratch);
  return path.join(scratch, `discord-2048-${version}.tgz`);
}

async function expectToPlay(command, args, cwd) {
  const { discord, env } = await standInForTest();
  const guild = discord.addGuild();
  const player = guild.addMember('Player');
  const bot = runProgram(command, args, { cwd, env });
  await bot.printed('Ready as');

  await player.command(guild.general, '2048 settings', { style: 'image' }).acknowledged();
  const started = player.command(guild.general, '2048 start', {
    board: '0 0 0 0  0 0 0 0  0 0 0 0  0 0 512 512',
  });
  const board = await discord.until(() => started.original?.button('⬅️') && started.original);
  player.click(board, '⬅️');
  await discord.until(() => board.content.includes('Score 1,024'));

  // A picture never holds up a move, so it may come only in the pause after one.
  const arrows = ['➡️', '⬅️', '⬆️', '⬇️'];
  let presses = 0;
  const pictureAfterAPress = async () => {
    await player.click(board, arrows[presses++ % arrows.length]).acknowledged();
    return board.history.some(({ attachments }) => attachments.some(({ name }) => name.endsWith('.png')));
  };
  await expect.poll(pictureAfterAPress, { interval: 2500 }).toBe(true);

  bot.child.kill('SIGTERM');
  expect((await bot.ended).code).toBe(0);
  expect(existsSync(path.join(cwd, 'data', '2048.sqlite'))).toBe(true);
  expect(discord.violations).toEqual([]);
}

test('a clone that is not built yet installs with --omit=dev', () => {
  run(clone, 'npm', 'ci', '--omit=dev');
  expect(readdirSync(path.join(clone, 'node_modules'))).toContain('discord.js');
  expect(readdirSync(path.join(clone, 'node_modules'))).not.toContain('typescript');
});

describe.each([
  ['tarball', packedTarball],
  ['git', () => `git+${pathToFileURL(clone).href}`],
])('installed from %s into an empty folder', (name, source) => {
  const cwd = path.join(scratch, name);
  const bin = path.join(cwd, 'node_modules', '.bin', 'discord-2048');

  beforeAll(() => {
    mkdirSync(cwd);
    run(cwd, 'npm', 'install', '--prefix', '.', source());
  });

  test('knows its version', () => {
    expect(run(cwd, bin, '--version')).toBe(`${version}\n`);
  });

  test('is a library with types, which starts nothing', async () => {
    const program = "import { procNum } from 'discord-2048'; console.log(typeof procNum)";
    expect(await runNode(['--input-type=module', '-e', program], { cwd }).ended).toEqual({
      code: 0,
      stdout: 'function\n',
      stderr: '',
    });
    expect(existsSync(path.join(cwd, 'node_modules/discord-2048/dist/index.d.ts'))).toBe(true);
  });

  test('runs the bot, with pictures', () => expectToPlay(bin, ['start'], cwd));

  test('gives hints from the shipped weights', async () => {
    const hint = runProgram(bin, ['hint'], { cwd });
    hint.child.stdin.end('2 4 8 16 0 0 0 0 0 0 0 0 0 0 0 0\n');
    expect(await hint.ended).toEqual({ code: 0, stdout: 's\n', stderr: '' });
  });

  test('runs the tour', async () => {
    const { code, stdout } = await runProgram(bin, ['demo', '--text'], { cwd }).ended;
    expect(stdout).toContain('game over');
    expect(code).toBe(0);
  });

  test('serves the demo page, and every file that it names', async () => {
    const demo = runProgram(bin, ['demo'], { cwd });
    const [url] = await demo.printed(/http:\/\/(?:127\.0\.0\.1|localhost):\d+\S*(?=\s)/);
    const page = await (await fetch(url)).text();
    const files = [...page.matchAll(/<(?:script|link)[^>]* (?:src|href)="(?!data:)([^"]+)"/g)].map(
      ([, file]) => new URL(file, url),
    );
    expect(files).not.toEqual([]);
    for (const file of files) expect([file.href, (await fetch(file)).status]).toEqual([file.href, 200]);
    demo.child.kill('SIGTERM');
    expect((await demo.ended).code).toBe(0);
  });
});

test('a built clone with its development tools taken out runs the bot', async () => {
  run(clone, 'npm', 'ci');
  run(clone, 'npm', 'ci', '--omit=dev');
  await expectToPlay(process.execPath, ['dist/cli/main.js', 'start'], clone);
});
