import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { inviteUrl } from '../../src/discord/identity.js';
import { standInForTest } from '../support/api.js';
import { emptyFolder, MAIN, runProgram } from '../support/program.js';

const CTRL_C = '\x03';
const CTRL_D = '\x04';
const BACKSPACE = '\x7f';

async function startInTerminal(envText?) {
  const { discord } = await standInForTest();
  const cwd = emptyFolder();
  const file = path.join(cwd, '.env');
  if (envText) writeFileSync(file, envText, { mode: 0o644 });
  const env = { DISCORD_API_URL: discord.apiUrl, SHELL: '/bin/sh', NODE: process.execPath, MAIN };
  const terminal = runProgram('script', ['-qec', 'exec "$NODE" "$MAIN" start', '/dev/null'], { cwd, env });
  await terminal.printed(/Reset Token[^]*npm run tour[^]*Token \(/);
  return { discord, file, terminal };
}

// util-linux's `script` gives the program a real terminal.
describe.runIf(process.platform === 'linux')('the first start in a terminal', () => {
  test('asks until a token works, never shows one, saves it, and runs the bot', async () => {
    const { discord, file, terminal } = await startInTerminal('# Mine\nDISCORD_TOKEN=\nLOG_LEVEL=info\n');
    terminal.type('\r123456789012345678\r');
    await terminal.printed("application's id");
    terminal.type('wrong.secret\r');
    await terminal.printed('did not accept');
    expect(readFileSync(file, 'utf8')).toContain('DISCORD_TOKEN=\n');

    terminal.type(`Bot ${discord.token}x${BACKSPACE}\r`);
    await terminal.printed(inviteUrl(discord.bot.id));
    expect(readFileSync(file, 'utf8')).toBe(`# Mine\nDISCORD_TOKEN=${discord.token}\nLOG_LEVEL=info\n`);
    expect(statSync(file).mode & 0o777).toBe(0o600);

    await terminal.printed('Ready as');
    terminal.type(CTRL_C);
    const { code, stdout } = await terminal.ended;
    expect(stdout).toMatch(/\d\d:\d\d:\d\d info +Stopped/);
    for (const typed of [discord.token, 'wrong.secret', '123456789012345678'])
      expect(stdout).not.toContain(typed);
    expect(code).toBe(0);
  });

  test.each([`half${CTRL_C}`, CTRL_D])('%j leaves with nothing saved', async (keys) => {
    const { file, terminal } = await startInTerminal();
    terminal.type(keys);
    expect(await terminal.ended).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Nothing was saved'),
    });
    expect(existsSync(file)).toBe(false);
  });

  test('Ctrl+C does not wait for a check that hangs', async () => {
    const { discord, file, terminal } = await startInTerminal();
    const hanging = discord.faults.add('user', { hold: true });
    terminal.type(`${discord.token}\r`);
    await hanging.struck();
    terminal.type(CTRL_C);
    expect((await terminal.ended).code).toBe(1);
    expect(hanging.hits).toBe(1);
    expect(existsSync(file)).toBe(false);
  });
});
