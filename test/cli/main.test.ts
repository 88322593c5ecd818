import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { standInForTest } from '../support/api.js';
import { MAIN, runNode } from '../support/program.js';
import { pipeInto } from './terminal.js';

it('gives help and the version for every subcommand', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const listed = (await pipeInto(['--help'], '')).stdout.split('Commands:')[1];
  const names = listed.match(/(?<=^ {2})(?!help)[a-z]+/gm);
  expect(names).toEqual(expect.arrayContaining(['play', 'tetris']));
  for (const name of names) {
    const [help, versioned] = await Promise.all(
      ['--help', '--version'].map((flag) => pipeInto([name, flag], '')),
    );
    expect(help).toMatchObject({ code: 0, stdout: expect.stringContaining(`Usage: discord-2048 ${name}`) });
    expect(versioned).toMatchObject({ code: 0, stdout: `${version}\n` });
  }
});

describe('bad input gets one line and no stack trace', () => {
  const endless = Buffer.alloc(2 ** 24 + 1, 'a');

  it.each([
    { args: ['play'], input: '.\n', cause: 'cannot read .: it is a directory' },
    { args: ['play'], input: endless, cause: 'a line of input is over the limit of 16 MiB' },
    { args: ['play', '--seed', '1.5'], input: '', cause: 'A seed is a whole number' },
    { args: ['play', '--rules', 'fast'], input: '', cause: 'twos, original, quick' },
    { args: ['tetris', '.'], input: '', cause: 'cannot read .: it is a directory' },
    { args: ['tetris', 'none.txt'], input: '', cause: 'cannot read none.txt: there is no such file' },
    { args: ['tetris'], input: Buffer.from([0x7f, 2, 1]), cause: 'binary file' },
    { args: ['tetris'], input: '4 4\nO 0', cause: 'On line 2, "O 0" is cut short' },
    { args: ['tetris'], input: endless, cause: 'over the limit of 16 MiB' },
  ])('$args: $cause', async ({ args, input, cause }) => {
    const { code, stderr } = await pipeInto(args, input);
    expect(code).toBe(1);
    expect(stderr.split('\n')).toEqual([expect.stringContaining(cause), '']);
  });

  it.each([
    ['play', 'none\n'],
    ['tetris', '4 4'],
  ])('%s with its output closed', async (name, input) => {
    const { child, ended } = runNode([MAIN, name]);
    child.stdout.destroy();
    child.stdin.on('error', () => {}).end(input);
    expect(await ended).toMatchObject({
      code: 1,
      stderr: 'discord-2048: cannot write the output: the pipe was closed\n',
    });
  });
});

it('start goes on serving with its output closed', async () => {
  const { discord, env } = await standInForTest();
  const guild = discord.addGuild();
  const player = guild.addMember('Player');
  const { child } = runNode([MAIN, 'start'], { env });
  child.stdout.destroy();
  const showsBoard = async () => {
    const started = player.command(guild.general, '2048 start');
    await started.acknowledged();
    return started.original?.content;
  };
  await expect.poll(showsBoard, { interval: 500 }).toContain('Score');
  expect(child.exitCode).toBeNull();
});
