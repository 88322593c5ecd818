import type { EmojiTile } from '../emoji-tiles.js';
import { fillRounded, inset, type Pen, paintPng, textWidth, write } from './canvas.js';
import { THEME, tileColours } from './palette.js';

/** Discord takes 128 pixels and shows 22, so every measure is in shown pixels and edges stay sharp. */
const SIZE = 128;
const PIXEL = SIZE / 22;
const TILE = { x: 0, y: 0, width: 21 * PIXEL, height: 21 * PIXEL };
const CORNER = 3.5 * PIXEL;
/** A see-through grey, which is darker than a light theme and lighter than a dark one. */
const EMPTY = 'rgba(128, 132, 160, 0.3)';
/** Sets a pale tile off from a light theme. */
const EDGE = 'rgba(60, 50, 30, 0.28)';

export function emojiPngs(tiles: readonly EmojiTile[]): Uint8Array[] {
  return tiles.map((tile) => paintPng(SIZE, SIZE, (pen) => paintEmoji(pen, tile)));
}

function paintEmoji(pen: Pen, { value, isNew }: EmojiTile): void {
  if (value === 0) return fillRounded(pen, TILE, CORNER, EMPTY);
  const { fill, ink } = tileColours(value);
  // The new tile is dark and ringed, which shows without relying on colour.
  const rim = (isNew ? 2 : 1) * PIXEL;
  fillRounded(pen, TILE, CORNER, isNew ? THEME.accent : fill);
  if (!isNew && value <= 4) fillRounded(pen, TILE, CORNER, EDGE);
  fillRounded(pen, inset(TILE, rim), CORNER - rim, isNew ? THEME.panel : fill);
  paintDigits(pen, String(value), isNew ? THEME.text : ink);
}

/** Four digits or more take two lines. A line that is too wide is narrowed, since height is what keeps it legible. */
function paintDigits(pen: Pen, digits: string, colour: string): void {
  const half = Math.floor(digits.length / 2);
  const lines = digits.length < 4 ? [digits] : [digits.slice(0, half), digits.slice(half)];
  const size = PIXEL * ([15, 15, 12.5][digits.length - 1] ?? 11);
  lines.forEach((line, index) => {
    pen.save();
    pen.translate(TILE.width / 2, TILE.height / 2 + (index - (lines.length - 1) / 2) * 9 * PIXEL);
    pen.scale(Math.min(1, ((line.length > 2 ? 19.5 : 18) * PIXEL) / textWidth(pen, line, size)), 1);
    write(pen, line, 0, 0, { size, colour, align: 'center' });
    pen.restore();
  });
}
