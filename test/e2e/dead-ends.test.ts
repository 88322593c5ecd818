import { expect, it } from 'vitest';
import { pagingRows } from '../../src/commands/paging.js';
import { english } from '../../src/text/catalogue.js';
import { ARROW, BRIEF_FILE, clickKeys, movesOf } from '../support/boards.js';
import { openServer } from '../support/server.js';
import { hostRace } from '../together/support.js';

const labels = (message) => message.buttons.map(({ label }) => label);

async function confirmed(user, message, label) {
  return user.click(await user.click(message, label).privateReply(), label).reply();
}

it('a race that is called off offers a new one, and resigning offers a solo game', async () => {
  const { player, friend, channel, says } = await openServer();
  const { post } = await hostRace(player, channel, { minutes: 2 });
  player.click(post, 'Leave');
  await says(post, 'cancelled');
  expect(labels(post)).toEqual(['New race', 'Play 2048']);
  const next = await friend.click(post, 'New race').reply();
  expect(next.content).toMatch(/2 minutes[^]*1 joined:\*\* Friend/);

  const board = await player.click(next, 'Join').privateReply();
  friend.click(next, 'Start');
  await says(board, 'Go!');
  const solo = await player.click(await confirmed(player, board, 'Resign'), 'Play 2048').reply();
  expect([solo.ephemeral, movesOf(solo)]).toEqual([true, 0]);
});

it('a finished attempt offers practice, and a dead shared board a solo game', async () => {
  const { player, friend, run } = await openServer();
  const post = await run(player, '2048 share', { config: BRIEF_FILE });
  const attempt = await friend.click(post, 'Play this board').privateReply();
  await clickKeys(friend, attempt, 'a');
  const finished = await confirmed(friend, attempt, 'Finish here');
  expect((await friend.click(finished, 'Practice run').privateReply()).content).toContain('practice');

  await clickKeys(player, await run(player, '2048 start', { board: '4 8 0 16' }), 'a');
  const dead = await run(player, '2048 share');
  expect(labels(dead)).toEqual(['Play 2048']);
  expect(movesOf(await friend.click(dead, 'Play 2048').reply())).toBe(0);
});

it('an old co-op board offers the current one, and ending it offers a solo game', async () => {
  const { player, run } = await openServer();
  const board = await run(player, '2048 coop', { size: 5 });
  const stale = board.button(ARROW.a).custom_id.replace(/:\d+:a:/, ':99:a:');
  const moved = await player
    .click(await player.forge(board, stale).privateReply(), 'Post the board here')
    .reply();
  expect([moved.ephemeral, moved.content]).toEqual([false, board.content]);
  expect(labels(await confirmed(player, moved, 'End game'))).toEqual(['Play 2048']);
});

it('stats and empty ratings offer a game, and a move on a deleted board offers to post it', async () => {
  const { player, run } = await openServer();
  expect(labels(await run(player, '2048 stats'))).toEqual(['Play 2048']);
  expect(labels(await run(player, '2048 top', { period: 'rating' }))).toEqual(['Play 2048']);
  (await run(player, '2048 start')).delete();
  let echo;
  await expect
    .poll(async () => labels((echo = await run(player, '2048 move', { keys: 'ad' }))))
    .toHaveLength(1);
  expect((await player.click(echo, 'Post my board in the channel').reply()).ephemeral).toBe(false);
});

it('Cancel and an empty export offer a game, and a board that is turned down offers the help', async () => {
  const { player, friend, run } = await openServer();
  const question = await player.click(await run(player, '2048 coop'), 'End game').privateReply();
  const cancelled = await player.click(question, 'Cancel').reply();
  expect(movesOf(await player.click(cancelled, 'Play 2048').reply())).toBe(0);
  expect(labels(await run(friend, '2048 data', { action: 'export' }))).toEqual(['Play 2048']);
  for (const given of [{}, { pieces: '4 4 X' }])
    expect(labels(await run(player, 'tetris', given))).toEqual([english('button-help')]);
});

it('Previous and Next go round, with ids of their own on two pages', () => {
  const ids = (page, pages) =>
    pagingRows(english, { page, pages }, 'list')[0].components.map((it) => it.custom_id);
  expect([ids(0, 3), ids(2, 3), ids(0, 2)]).toEqual([
    ['list:2:back', 'list:1:on'],
    ['list:1:back', 'list:0:on'],
    ['list:1:back', 'list:1:on'],
  ]);
});
