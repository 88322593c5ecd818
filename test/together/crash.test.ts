import { expect, test } from 'vitest';
import { startBotProcess } from '../support/program.js';
import { openServer } from '../support/server.js';
import { exportOf } from './support.js';

test('results that were saved and never shown count once after kill -9', { timeout: 240_000 }, async () => {
  const server = await openServer({ start: false });
  const { discord, player, friend } = server;
  const kill = await startBotProcess(server.env);
  const post = await server.run(player, '2048 share', { board: '8 8 16 32' });
  const attempt = await player.click(post, 'Play this board').reply();
  const duel = await server.run(player, '2048 duel', { opponent: friend });
  await friend.click(duel, 'Accept').reply();
  await player.click(duel, 'Ready').reply();
  const board = await friend.click(duel, 'Ready').reply();
  const question = await friend.click(board, 'Resign').privateReply();

  const unheard = discord.faults.add(['callback', 'edit', 'editReply'], { hold: true, drop: true });
  player.click(attempt, '➡️');
  friend.click(question, 'Resign');
  await expect.poll(async () => (await server.game(attempt)).status).toBe('over');
  await expect.poll(async () => (await server.game(board)).status).toBe('quit');
  await kill();
  unheard.clear();
  expect(post.content + duel.content).not.toMatch(/🥇|wins\*\*/);

  await server.startBot();
  await server.says(post, '🥇 Player **16**');
  await server.says(duel, 'Player **wins**');
  expect((await friend.click(question, 'Resign').privateReply()).content).toBe('That race is over.');
  const [stats] = (await exportOf(server, player)).of('stats');
  expect([stats.games, stats.duels]).toEqual([1, { won: 1, lost: 0, drawn: 0 }]);
});
