import { expect, test } from 'vitest';
import { tryChannel } from '../../src/cli/trial-board.js';
import { standInForTest } from '../support/api.js';

async function trial(arrange) {
  const { discord } = await standInForTest({ rateLimits: false });
  const guild = discord.addGuild();
  arrange({ discord, guild, deny: (permission) => guild.general.deny(discord.bot, permission) });
  const findings = [];
  for await (const finding of tryChannel(discord, guild.general.id)) findings.push(finding);
  expect(discord.violations).toEqual([]);
  return {
    statuses: findings.map(({ status }) => status).join(' '),
    text: findings.map(({ text }) => text).join('\n'),
    left: guild.general.messages,
  };
}

test.each([
  ['View Channel', 'FAIL', ({ deny }) => deny('ViewChannel')],
  ['not in that server', 'FAIL', ({ guild }) => guild.removeBot()],
  ['Send Messages', 'FAIL', ({ deny }) => deny('SendMessages')],
  ['Add Reactions', 'ok FAIL ok ok ok', ({ deny }) => deny('AddReactions')],
  ['Read Message History', 'ok FAIL ok ok ok', ({ deny }) => deny('ReadMessageHistory')],
  ['Attach Files', 'ok ok ok FAIL ok', ({ deny }) => deny('AttachFiles')],
  ['barred that server from uploads', 'ok ok ok FAIL ok', ({ guild }) => (guild.uploadsBarred = true)],
  ['status 503', 'ok ok FAIL FAIL ok', ({ discord }) => discord.faults.add('edit', { status: 503 })],
  [
    'answered 429 and asked to wait 0.05 s',
    'ok ok ok ok ok',
    ({ discord }) => discord.faults.add('edit', { status: 429, retryAfterMs: 50, times: 1 }),
  ],
  [
    'Deleted the board',
    'ok ok ok ok ok',
    ({ discord }) => {
      for (const route of ['send', 'delete'])
        discord.faults.add(route, { status: 502, applied: true, times: 1 });
    },
  ],
])('says "%s" (%s), and leaves no board behind', async (words, statuses, arrange) => {
  expect(await trial(arrange)).toEqual({ statuses, text: expect.stringContaining(words), left: [] });
});

test('names a board that it could not delete', async () => {
  const { text, left } = await trial(({ discord }) => discord.faults.add('delete', { status: 503 }));
  expect(text).toContain(`Could not delete the board, message ${left[0].id}`);
});
