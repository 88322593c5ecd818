import { describe, expect, it } from 'vitest';
import { DISCORD_LIMITS } from '../../src/engine/board-file/limits.js';
import { parseBoard } from '../../src/engine/board-file/parse.js';
import { couldRank } from '../../src/games/access.js';
import { clickKeys, gridOf, playToTheEnd } from '../support/boards.js';
import { FORK, longGame, settled } from '../support/coach.js';
import { decode, gifFrames } from '../support/pixels.js';
import { openServer } from '../support/server.js';

const FORK_GRID = FORK.board.split(/\s+/).map(Number);
const labels = (message) => message.buttons.map(({ label }) => label);
const names = (message) => message.attachments.map(({ name }) => name);

async function lostAtTheFork() {
  const server = await openServer();
  const board = await server.run(server.player, '2048 start', { board: FORK.board });
  await clickKeys(server.player, board, FORK.fatal);
  const review = () => server.player.click(board, 'Review').privateReply().then(settled);
  return { ...server, board, review };
}

describe('a review', () => {
  it('finds the fatal move, and shows its position, the better move and a chart', async () => {
    const { board, review, game } = await lostAtTheFork();
    const message = await review();
    expect(message.content).toMatch(/^\*\*Accuracy (under 1|\d)%\*\*\n4×4 · score 8 · 1 move\n/);
    expect(message.content).toMatch(/\*\*#1 · Move 1\*\* · blunder, gave up \d+%\n```/);
    expect(gridOf(message)).toEqual(FORK_GRID);
    expect(message.content).toContain('You played ⬆️ Up. Better: **⬇️ Down**');
    expect(labels(message)).toEqual(['Try it #1', 'Replay']);
    const [chart] = message.attachments;
    expect((await decode(chart.bytes)).width).toBe(720);
    expect(chart.description).toMatch(/Move 1 gave up \d+%/);
    expect((await game(board)).assisted).toBe(false);
  });

  it('of a whole game gives three moves to try, each an unranked game with a seed of its own', async () => {
    const { run, player, game, restart } = await openServer();
    const board = await run(player, '2048 start', { rules: 'original' });
    await playToTheEnd(player, board);
    const review = await settled(await run(player, '2048 review'));
    const grids = [1, 3, 5].map((block) =>
      review.content.split('```')[block].trim().split(/\s+/).map(Number),
    );
    await restart();
    const seeds = new Set([(await game(board)).seed]);
    for (const [index, grid] of grids.entries()) {
      const retry = await player.click(review, `Try it #${index + 1}`).reply();
      const started = await game(retry);
      expect([gridOf(retry), started.rules, couldRank(started)]).toEqual([grid, 'original', false]);
      seeds.add(started.seed);
    }
    expect(seeds.size).toBe(4);
  });

  it('of a game in progress is help: it asks first, then marks the game', async () => {
    const { run, player, game, says } = await openServer();
    const board = await run(player, '2048 start');
    expect((await run(player, '2048 review')).content).toBe('This game has no moves to go over.');
    await clickKeys(player, board, 'a');
    const question = await run(player, '2048 review');
    expect(question.content).toContain('counts as help');
    expect((await game(board)).assisted).toBe(false);
    player.click(question, 'Review anyway');
    await says(question, /Accuracy[^]*used help in this game/);
    expect(names(question)).toEqual(['review.png']);
    await says(board, '· used help');
  });

  it('of faultless play has nothing to try', async () => {
    const { run, player } = await openServer();
    await clickKeys(player, await run(player, '2048 start', { board: FORK.board }), FORK.safe);
    const review = await settled(await run(player, '2048 review'));
    expect(review.content).toMatch(/Accuracy 100%[^]*would not have played any move differently/);
    expect(labels(review)).toEqual(['Replay']);
  });

  it('does not offer a position that the game does not have', async () => {
    const { run, player, board, review, game } = await lostAtTheFork();
    const [button] = (await review()).buttons;
    const { id } = await game(board);
    const digest = JSON.stringify(button).match(/try:[^:]+:1:(\w+)/)[1];
    await run(player, '2048 undo');
    for (const args of [`2:${digest}`, '1:00000000', `0:${digest}`, `x:${digest}`]) {
      expect((await player.forge(board, `try:${id}:${args}`).privateReply()).content).toContain('taken back');
    }
  });

  it('is the owner’s alone, and ends with a moderator’s reset', async () => {
    const { run, player, friend, moderator, board, review } = await lostAtTheFork();
    expect((await friend.click(board, 'Review').privateReply()).content).toContain('someone else’s');
    await player.click(await review(), 'Try it #1').reply();
    await run(player, '2048 move', { keys: FORK.safe });
    const second = await settled(await run(player, '2048 review'));
    await run(moderator, '2048-mod reset', { user: player });
    expect((await player.click(second, 'Replay').privateReply()).content).toContain('A moderator reset');
  });

  it('comes as text where the bot may not attach files', async () => {
    const { discord, channel, player, review } = await lostAtTheFork();
    channel.deny(discord.bot, 'AttachFiles');
    const message = await review();
    expect([names(message), gridOf(message)]).toEqual([[], FORK_GRID]);
    expect((await player.click(message, 'Replay').privateReply()).content).toContain('may not attach files');
  });

  it('of a long game on the largest board shows progress, and covers its end', async () => {
    const server = await openServer();
    const { run, player } = server;
    const { played } = await longGame(server, player, 1200, 64);
    const review = await settled(await run(player, '2048 review'));
    const total = played.position.moves.toLocaleString('en-US');
    const first = Number(new RegExp(`covers moves (\\d+) to ${total}\\.`).exec(review.content)[1]);
    expect(played.position.moves - first).toBeLessThan(1000);
    expect(review.history.map(({ content }) => content).join()).toMatch(/Reviewing… 0 of \d+ moves/);
  }, 120_000);

  it('on the largest board attaches the position of a fault', async () => {
    const server = await openServer();
    const { run, player } = server;
    // The last row repeats the one above, so Down merges it. Left ends the game.
    const cells = Array.from(
      { length: 64 * 64 },
      (_, cell) => 1001 + 2 * (cell < 63 * 64 ? cell : cell - 64),
    );
    const config = { name: 'board.txt', bytes: Buffer.from(cells.with(63 * 64, 0).join(' ')) };
    await run(player, '2048 start', { config, private: true });
    await run(player, '2048 move', { keys: 'a' });
    const review = await settled(await run(player, '2048 review'));
    const file = review.attachments.find(({ name }) => name === 'move-1.txt');
    const retry = await player.click(review, 'Try it #1').reply();
    expect(retry.ephemeral).toBe(true);
    expect((await server.game(retry)).position.grid).toEqual(
      parseBoard(file.bytes, DISCORD_LIMITS).board.grid,
    );
  }, 120_000);
});

describe('a replay', () => {
  it('is a GIF of every position', async () => {
    const { player, review } = await lostAtTheFork();
    const replay = await player.click(await review(), 'Replay').privateReply();
    expect(replay.content).toBe('Replay: 4×4 · score 8 · 1 move');
    expect(gifFrames(replay.attachments[0].bytes)).toHaveLength(2);
  });

  it('is sampled to fit the upload limit', async () => {
    const { run, player } = await openServer({ standIn: { uploadLimitBytes: 100_000 } });
    await run(player, '2048 start', { board: `2${' 0'.repeat(24)}` });
    await run(player, '2048 move', { keys: 'asdw'.repeat(15) });
    const review = await settled(await run(player, '2048 review'));
    const { content, attachments } = await player.click(review, 'Replay').privateReply();
    expect(attachments[0].bytes.length).toBeLessThanOrEqual(100_000);
    expect(content).toContain(`It shows ${gifFrames(attachments[0].bytes).length} of the `);
  });
});
