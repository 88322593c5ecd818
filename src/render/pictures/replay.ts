import { emptyGrid, sideOf } from '../../engine/grid.js';
import { type Deal, type Position, replay } from '../../engine/play.js';
import { type Geometry, geometryOf, paintCells } from './board.js';
import { fillRounded, paintPixels, textWidth, write } from './canvas.js';
import { encodeGif, type GifFrame } from './gif.js';
import { THEME } from './palette.js';

export interface ReplayRequest {
  readonly deal: Deal;
  readonly from: Position;
  readonly keys: string;
  readonly maxBytes: number;
  readonly labels: { readonly move: string; readonly score: string; readonly locale?: string };
}

export interface Replay {
  readonly gif: Uint8Array;
  /** How many positions it shows. The first and the last are always among them. */
  readonly frames: number;
}

const MAX_FRAMES = 300;
/** Large boards cost more a frame, to draw and to keep, so they get fewer. */
const MAX_CELLS_DRAWN = 160_000;
const MAX_SWATCH_SIDE = 16;
const HEADER = 48;
const TIMING_MS = { whole: 30_000, fastest: 120, slowest: 500, first: 1000, last: 3000 };

/** The game as a GIF of evenly spaced positions, or null if even two would not fit in `maxBytes`. */
export async function replayGif(request: ReplayRequest): Promise<Replay | null> {
  const { deal, from, keys, maxBytes, labels } = request;
  const most = Math.min(MAX_FRAMES, Math.floor(MAX_CELLS_DRAWN / from.grid.length));
  const sampled = sample(startingWith(from, replay(deal, from, keys)), keys.length + 1, most);
  let shown = sampled;
  for (;;) {
    const gif = await animate(shown, sideOf(from.grid), labels);
    if (gif.length <= maxBytes) return { gif, frames: shown.length };
    if (shown.length <= 2) return null;
    // Frames that are further apart differ more, so aim a little low.
    const fewer = Math.floor((shown.length * maxBytes * 0.9) / gif.length);
    shown = sample(sampled, sampled.length, Math.max(2, fewer));
  }
}

function* startingWith(first: Position, rest: Iterable<Position>): Generator<Position> {
  yield first;
  yield* rest;
}

function sample(positions: Iterable<Position>, total: number, most: number): Position[] {
  const stride = Math.max(1, (total - 1) / (most - 1));
  const kept: Position[] = [];
  let index = 0;
  for (const position of positions) {
    if (index === Math.round(kept.length * stride)) kept.push(position);
    index++;
  }
  return kept;
}

function animate(shown: Position[], side: number, labels: ReplayRequest['labels']): Promise<Uint8Array> {
  const geometry = geometryOf(side, Math.min(640, 240 + side * 40));
  const firstMove = shown[0]?.moves ?? 0;
  const span = Math.max(1, (shown.at(-1)?.moves ?? 0) - firstMove);
  const pace = Math.min(TIMING_MS.slowest, Math.max(TIMING_MS.fastest, TIMING_MS.whole / shown.length));

  function* frames(): Generator<GifFrame> {
    for (const [index, position] of shown.entries()) {
      const rgba = paintFrame(position, (position.moves - firstMove) / span, geometry, labels);
      const isLast = index === shown.length - 1;
      yield { rgba, delayMs: isLast ? TIMING_MS.last : index === 0 ? TIMING_MS.first : pace };
    }
  }

  const swatch = everyTile(shown);
  return encodeGif({
    width: geometry.size,
    height: geometry.size + HEADER,
    swatch: paintFrame(swatch, 0.5, geometryOf(sideOf(swatch.grid), geometry.size), labels),
    frames: frames(),
  });
}

/** A made-up position that holds each tile of the game once, and an empty cell. */
function everyTile(shown: readonly Position[]): Position {
  const distinct = new Set<number>();
  for (const { grid } of shown) {
    for (const tile of grid) distinct.add(tile);
  }
  const tiles = [2, 0, ...distinct];
  const side = Math.min(MAX_SWATCH_SIDE, Math.ceil(Math.sqrt(tiles.length)));
  return { grid: emptyGrid(side).map((_, cell) => tiles[cell] ?? 0), score: 0, moves: 0, spawned: 0 };
}

function paintFrame(
  position: Position,
  progress: number,
  geometry: Geometry,
  labels: ReplayRequest['labels'],
): Uint8ClampedArray {
  const { size, margin } = geometry;
  const width = size - 2 * margin;
  const moves = `${labels.move} ${position.moves.toLocaleString(labels.locale ?? 'en')}`;
  const score = `${labels.score} ${position.score.toLocaleString(labels.locale ?? 'en')}`;
  return paintPixels(size, size + HEADER, (pen) => {
    pen.fillStyle = THEME.panel;
    pen.fillRect(0, 0, size, size + HEADER);
    const font = Math.floor(20 * Math.min(1, width / textWidth(pen, `${moves}    ${score}`, 20)));
    write(pen, moves, margin, 22, { size: font, colour: THEME.faint, align: 'left' });
    write(pen, score, size - margin, 22, { size: font, colour: THEME.text, align: 'right' });
    const bar = { x: margin, y: HEADER - 6, width, height: 6 };
    fillRounded(pen, bar, 3, THEME.empty);
    fillRounded(pen, { ...bar, width: Math.round(width * progress) }, 3, THEME.accent);
    pen.translate(0, HEADER);
    paintCells(pen, position, geometry);
  });
}
