import { describe, expect, it } from 'vitest';
import { replay, startPosition } from '../../src/engine/play.js';
import { undoMove } from '../../src/games/assistance.js';
import { moveLimit, readHistory } from '../../src/games/history.js';
import { playKeys } from '../../src/games/moves.js';
import { quitGame, startSolo } from '../../src/games/solo.js';
import { serverIndex } from '../../src/store/records/common.js';
import { CHUNK_MOVES, GAME } from '../../src/store/records/game.js';
import { save } from '../store/support.js';
import { MEMBER, openWorld } from '../support/world.js';

const start = (world, side) =>
  startSolo(world, MEMBER, { start: side, rules: 'original', title: null, fileMissing: false });
const play = (world, keys, more = {}) => playKeys(world, MEMBER, { gameId: null, keys: [...keys], ...more });

describe('a long game', () => {
  it('equals a replay of its moves, and undoes through every chunk to its start', async () => {
    const world = await openWorld();
    const first = await start(world, 8);
    const game = await play(world, 'asdw'.repeat(75));
    expect(game.position.moves).toBeGreaterThan(2 * CHUNK_MOVES);
    expect(game.recent.keys.length).toBeLessThan(CHUNK_MOVES);

    const history = await readHistory(world.store, game);
    const positions = [first.position, ...replay(game, startPosition(history.start), history.keys)];
    expect(positions.pop()).toEqual(game.position);
    for (const position of positions.toReversed()) {
      expect((await undoMove(world, MEMBER, { gameId: null, confirmed: true })).position).toEqual(position);
    }
    expect((await play(world, history.keys)).position).toEqual(game.position);
  });

  it('stops at its move limit, which keeps a 64×64 game to a few megabytes', async () => {
    const world = await openWorld();
    const game = await start(world, 64);
    const limit = moveLimit(game.position.grid);
    expect([limit, moveLimit(Array(16).fill(0))]).toEqual([31_872, 250_000]);
    await world.store.transact(async (tx) => {
      const stored = await tx.get(GAME, game.id);
      tx.put(GAME, game.id, { ...stored, position: { ...stored.position, moves: limit - 1 } });
    });
    expect((await play(world, 'asdw')).position.moves).toBe(limit);
    expect(await play(world, 'a')).toEqual({ refusal: 'move-limit', limit });
  });
});

describe('a press', () => {
  it('that Discord delivers twice counts once', async () => {
    const world = await openWorld();
    await start(world, 8);
    const once = await play(world, 'asdw', { pressId: '1' });
    expect(await play(world, 'asdw', { pressId: '1' })).toEqual(once);
  });
});

describe('finished games', () => {
  it('are kept to a member’s last hundred, and the rest go with their moves', async () => {
    const world = await openWorld();
    const ids = [];
    for (let count = 0; count < 102; count++) {
      ids.push((await start(world, 8)).id);
      if (count === 0) await play(world, 'asdw'.repeat(50));
      await quitGame(world, MEMBER, null);
    }
    const held = await world.store.range(serverIndex(MEMBER.scope), { limit: 500 });
    const idsOf = (name) => held.filter(({ kind }) => kind === name).map(({ id }) => id);
    expect(new Set(idsOf('game'))).toEqual(new Set(ids.slice(2)));
    expect(idsOf('chunk')).toEqual([]);
  });

  it('are kept to 8 MiB a member, which is two 64×64 games of 30,720 moves', async () => {
    const world = await openWorld();
    const ids = [];
    for (let count = 0; count < 3; count++) {
      const game = await start(world, 64);
      const position = { ...game.position, moves: 30_720 };
      await save(world.store, GAME, game.id, { ...game, position, recent: { from: position, keys: '' } });
      await quitGame(world, MEMBER, null);
      ids.push(game.id);
    }
    const kept = await Promise.all(ids.map((id) => world.store.get(GAME, id)));
    expect(kept.map(Boolean)).toEqual([false, true, true]);
  });
});
