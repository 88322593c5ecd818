// Plays a few moves in the demo, and writes docs/play.gif from what the page shows in three styles.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { chromium, type Page } from 'playwright-core';
import { encodeGif, type GifFrame } from '../src/render/pictures/gif.js';

/** These keys make 2048 on this board, wherever the new tiles fall. */
const BOARD = '0 0 0 2 0 4 0 8 16 16 32 64 1024 512 256 128';
const KEYS = ['Right', 'Right', 'Right', 'Down', 'Left', 'Left', 'Left'];
const PHONE = { width: 375, height: 900 };
const SIZE = { width: 2 * PHONE.width, height: 504 };
/** Where each style goes, and what shows that the board has taken it. */
const PANELS = [
  { style: 'image', x: 0, y: 0, shown: '.files img' },
  { style: 'tiles', x: PHONE.width, y: 0, shown: '.emoji' },
  { style: 'plain', x: PHONE.width, y: SIZE.height / 2, shown: '.block' },
];

async function run(page: Page, command: string): Promise<void> {
  await page.getByLabel('Message', { exact: true }).fill(command);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Send' }).click();
  await page.locator('form').waitFor({ state: 'detached' });
}

async function frameOf(page: Page, delayMs: number): Promise<GifFrame> {
  const board = page.locator('article').first();
  const pen = createCanvas(SIZE.width, SIZE.height).getContext('2d');
  pen.fillStyle = '#313338';
  pen.fillRect(0, 0, SIZE.width, SIZE.height);
  for (const { style, x, y, shown } of PANELS) {
    await run(page, `/2048 settings style:${style}`);
    await page.getByRole('button', { name: 'Dismiss message' }).click();
    await board.locator(shown).first().waitFor();
    await page.mouse.move(0, 0);
    // Time for the pictures to load. It also keeps these edits within the rate limit.
    await page.waitForTimeout(600);
    const hidden = style === 'image' ? '.cause' : '.cause, .reactions';
    const shot = await board.screenshot({ style: `${hidden} { display: none !important }` });
    pen.drawImage(await loadImage(shot), x, y + 6);
  }
  return { rgba: pen.getImageData(0, 0, SIZE.width, SIZE.height).data, delayMs };
}

const demo = spawn(process.execPath, ['dist/cli/main.js', 'demo'], { stdio: ['ignore', 'pipe', 'inherit'] });
process.once('exit', () => demo.kill());
const url = /http:\S+/.exec(String(await once(demo.stdout, 'data')))?.[0] ?? '';
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH ?? '/usr/bin/chromium' });
try {
  const page = await browser.newPage({ viewport: PHONE, colorScheme: 'dark', bypassCSP: true });
  await page.goto(url);
  await page.getByRole('button', { name: 'Player', pressed: true }).waitFor();
  await run(page, `/2048 start board:${BOARD}`);
  await page.getByLabel('React with ⬆️').waitFor();
  const frames = [await frameOf(page, 1200)];
  for (const [index, key] of KEYS.entries()) {
    await page.keyboard.press(`Arrow${key}`);
    await page.getByText(`· ${index + 1} move`).waitFor();
    frames.push(await frameOf(page, index === KEYS.length - 1 ? 3500 : 800));
  }
  const swatch = new Uint8ClampedArray(Buffer.concat(frames.map(({ rgba }) => new Uint8Array(rgba))));
  writeFileSync('docs/play.gif', await encodeGif({ ...SIZE, swatch, frames }));
} finally {
  await browser.close();
  demo.kill();
}
