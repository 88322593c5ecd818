import { expect, test } from 'vitest';
import { MAIN, runNode } from '../support/program.js';
import { openServer } from '../support/server.js';

const USER_LINK = /authorize\?client_id=\d+&scope=applications.commands&integration_type=1/;

test('the commands and the printed links follow the portal’s installation settings at each start', async () => {
  const { discord, logged, restart } = await openServer();
  const offered = () =>
    ['2048', 'Play this board', '2048-mod'].map((wanted) => {
      const command = discord.commands.list().find(({ name }) => name === wanted);
      return command && `${command.integration_types.join()} in ${command.contexts.join()}`;
    });
  const printed = () =>
    logged
      .splice(0)
      .map(({ msg }) => msg)
      .join('\n');
  const serversOnly = ['0 in 0,1', '0 in 0,1', '0 in 0'];
  expect(offered()).toEqual(serversOnly);
  expect(printed()).not.toMatch(USER_LINK);

  discord.allowUserInstall();
  await restart();
  expect(offered()).toEqual(['0,1 in 0,1,2', '0,1 in 0,1,2', '0 in 0']);
  const both = printed();
  expect(both).toMatch(USER_LINK);
  expect(both).toContain('scope=bot');

  discord.portal.integration_types_config = { 1: {} };
  await restart();
  expect(offered()).toEqual(['1 in 0,1,2', '1 in 0,1,2', undefined]);
  discord.portal.integration_types_config = { 0: {} };
  await restart();
  expect(offered()).toEqual(serversOnly);
});

test('doctor says how to turn User Install on, and then gives its link and asks for a restart', async () => {
  const { discord, env, restart } = await openServer();
  const doctor = async () => (await runNode([MAIN, 'doctor'], { env }).ended).stdout;
  expect(await doctor()).toMatch(/^note .*turn on User Install/m);
  discord.allowUserInstall();
  expect(await doctor()).toMatch(/^warn .*out of date: 2048, /m);
  await restart();
  const report = await doctor();
  expect(report).toMatch(USER_LINK);
  expect(report).not.toMatch(/^(warn|FAIL)/m);
});
