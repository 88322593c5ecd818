import { expect, test } from 'vitest';
import { emptyGrid } from '../../../src/engine/grid.js';
import { KEYS } from '../../../src/engine/moves.js';
import { advance, type Position, startPosition } from '../../../src/engine/play.js';
import { geometryOf } from '../../../src/render/pictures/board.js';
import { THEME, tileColours } from '../../../src/render/pictures/palette.js';
import { replayGif } from '../../../src/render/pictures/replay.js';
import { afterFrames, gifFrames, type Pixels, painted } from '../../support/pixels.js';

const deal = { rules: 'original', seed: '5e'.repeat(16) } as const;

function play(side: number, moves: number) {
  const from = startPosition(emptyGrid(side).with(0, 2));
  let end = from;
  let keys = '';
  while (keys.length < moves) {
    const key = KEYS.find((candidate) => advance(deal, end, candidate))!;
    end = advance(deal, end, key)!;
    keys += key;
  }
  return {
    request: { deal, from, keys, maxBytes: 10_000_000, labels: { move: 'Move', score: 'Score' } },
    end,
  };
}

/** The cells whose colour is not their tile's, beyond what a palette rounds away. */
function wrongCells(pixels: Pixels, { grid }: Position) {
  const { side, tile, gap, margin } = geometryOf(4, 400);
  const top = pixels.height - pixels.width;
  return [...grid.keys()].filter((cell) => {
    const shown = pixels.rgba(
      margin + (cell % side) * (tile + gap) + tile / 2,
      top + margin + Math.floor(cell / side) * (tile + gap) + tile * 0.18,
    );
    const { rgb } = painted(grid[cell] === 0 ? THEME.empty : tileColours(grid[cell]).fill);
    return rgb.some((byte, channel) => Math.abs(byte - shown[channel]) > 8);
  });
}

test('a short game shows every position, from the start to the end', async () => {
  const { request, end } = play(4, 40);
  const replay = (await replayGif(request))!;
  const frames = gifFrames(replay.gif);
  expect([replay.frames, frames.length]).toEqual([41, 41]);
  expect(wrongCells(await afterFrames(frames.slice(0, 1)), request.from)).toEqual([]);
  expect(wrongCells(await afterFrames(frames), end)).toEqual([]);
  expect(wrongCells(await afterFrames(frames), request.from)).not.toEqual([]);
});

test('is sampled to fit the limit, and still ends on the last position', async () => {
  const { request, end } = play(4, 80);
  const replay = (await replayGif({ ...request, maxBytes: 100_000 }))!;
  expect(replay.gif.length).toBeLessThanOrEqual(100_000);
  expect(replay.frames).toBeGreaterThan(5);
  expect(replay.frames).toBeLessThan(81);
  expect(wrongCells(await afterFrames(gifFrames(replay.gif)), end)).toEqual([]);
});

test('is null where not even two frames fit', async () => {
  expect(await replayGif({ ...play(4, 5).request, maxBytes: 1000 })).toBeNull();
});

test('a 64×64 game gets few frames', async () => {
  const replay = (await replayGif(play(64, 100).request))!;
  expect(gifFrames(replay.gif)).toHaveLength(39);
});
