import { createHash } from 'node:crypto';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { gridMessage, pictureText } from '../../src/commands/board/grid.js';
import { readBoardText } from '../../src/commands/board/input.js';
import { EMOJI_TILES, emojiBoard, emojiName } from '../../src/render/emoji-tiles.js';
import { emojiPngs } from '../../src/render/pictures/emoji.js';
import { plainBoard, tallBoard } from '../../src/render/plain.js';
import { english } from '../../src/text/catalogue.js';
import { BRIEF_GRID, gridOf } from '../support/boards.js';

const IDS = new Map(EMOJI_TILES.map((tile, index) => [emojiName(tile), `15000000000000000${index + 10}`]));
const filled = (side, tile) => Array.from({ length: side * side }, () => tile);
const content = (grid, { emojis = IDS, below = 'Left: +8' } = {}) =>
  gridMessage(english, {
    above: '<@150000000000000000> · Score 123,456 · 12,345 moves',
    grid,
    below,
    style: 'tiles',
    canAttach: true,
    emojis,
  }).content;

describe('a board of emojis', () => {
  it('has one for each cell, and another for the new tile', () => {
    expect(emojiBoard([2, 0, 2, 2048], 2, IDS)).toBe(
      '<:t2a:1500000000000000013><:t0a:1500000000000000012>\n<:n2a:1500000000000000010><:t2048a:1500000000000000023>',
    );
  });

  it('fits a message at 8×8, full of 1024s', () => {
    expect(content(filled(8, 1024)).match(/<:t1024a:/g)).toHaveLength(64);
  });

  it.each([
    ['an odd tile', [3, 0, 0, 2], {}],
    ['a negative tile', [-2, 0, 0, 2], {}],
    ['a huge tile', [262_144, 0, 0, 2], {}],
    ['nine columns', filled(9, 0), {}],
    ['too much text around it', filled(8, 1024), { below: 'x'.repeat(200) }],
    ['a missing emoji', [2, 0, 0, 8], { emojis: new Map([...IDS].filter(([name]) => name !== 't8a')) }],
  ])('is plain with %s', (_, grid, options) => {
    expect(content(grid, options)).toContain(`\`\`\`\n${plainBoard(grid)}\`\`\``);
  });

  it.each([
    ['as it is sent', (text) => text],
    ['as an app copies it', (text) => text.replace(/<(:\w+:)\d+>/g, '$1')],
    ['pasted on one line', (text) => text.replaceAll('\n', ' ')],
  ])('is read back %s', (_, copy) => {
    expect(readBoardText(copy(content(BRIEF_GRID)), null).grid).toEqual(BRIEF_GRID);
  });
});

describe('the emojis', () => {
  const pngs = emojiPngs(EMOJI_TILES);
  const luminance = (rgb) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => sum + weight * (rgb[at] / 255) ** 2.2, 0.05);

  /** The luminance of each pixel at 22 px, in rows. */
  async function shown(png, background) {
    const pen = createCanvas(22, 22).getContext('2d');
    pen.fillStyle = background;
    pen.fillRect(0, 0, 22, 22);
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(await loadImage(Buffer.from(png)), 0, 0, 22, 22);
    const { data } = pen.getImageData(0, 0, 22, 22);
    return Array.from({ length: 22 }, (_row, y) =>
      Array.from({ length: 22 }, (_cell, x) => luminance(data.subarray((y * 22 + x) * 4))),
    );
  }
  const contrast = (values) => Math.max(...values) / Math.min(...values);

  it('all differ, and are 128 px across', async () => {
    expect(new Set(pngs.map((png) => createHash('sha1').update(png).digest('hex'))).size).toBe(20);
    expect((await loadImage(Buffer.from(pngs[0]))).width).toBe(128);
  });

  it.each(['#ffffff', '#313338'])(
    'have an outline and clear digits 8 px tall at 22 px on %s',
    async (theme) => {
      for (const [index, { value }] of EMOJI_TILES.entries()) {
        const rows = await shown(pngs[index], theme);
        const inked = rows.slice(2, 19).filter((row) => contrast(row.slice(3, 18)) >= 3).length;
        expect([value, inked >= 8]).toEqual([value, value > 0]);
        expect(contrast([rows[0][10], rows[21][21]])).toBeGreaterThan(1.25);
      }
    },
  );
});

describe('a board in the image style', () => {
  it.each([2, 4, 5, 8, 16])('of side %i is 16 lines of text while its picture is on its way', (side) => {
    const text = tallBoard(filled(side, 2));
    expect(text.trimEnd().split('\n')).toHaveLength(16);
    expect(gridOf({ content: `\`\`\`${text}` })).toEqual(filled(side, 2));
  });

  it.each([4, 16])('of side %i has its whole grid in the alt text', (side) => {
    const altText = pictureText(english, filled(side, 0).with(1, 16));
    expect(altText.length).toBeLessThanOrEqual(1024);
    expect(readBoardText(altText, null).grid).toEqual(filled(side, 0).with(1, 16));
  });
});
