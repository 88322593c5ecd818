import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';

type Palette = number[][];

interface FrameOptions {
  readonly palette?: Palette;
  readonly delay: number;
  readonly dispose: number;
  readonly transparent: boolean;
  readonly transparentIndex: number;
}

/** The part of gifenc that we use; it ships no types. */
interface Gifenc {
  GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
  quantize(rgba: Uint8ClampedArray, maxColours: number): Palette;
  applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
}

const require = createRequire(import.meta.url);
const gifenc = require('gifenc') as Gifenc;

/** The palette's last entry is kept for "the same as the frame before". */
const UNCHANGED = 255;
const KEEP_PREVIOUS_FRAME = 1;

export interface GifFrame {
  readonly rgba: Uint8ClampedArray;
  readonly delayMs: number;
}

export interface Animation {
  readonly width: number;
  readonly height: number;
  /** Pixels that hold every colour the frames use. One palette for all keeps colours from flickering. */
  readonly swatch: Uint8ClampedArray;
  /** Read one at a time, so that only one need be in memory. */
  readonly frames: Iterable<GifFrame>;
}

/** A looping GIF in which each frame stores only what changed. */
export async function encodeGif({ width, height, swatch, frames }: Animation): Promise<Uint8Array> {
  const palette = gifenc.quantize(swatch, UNCHANGED);
  const encoder = gifenc.GIFEncoder();
  let previous: Uint8Array | null = null;
  for (const { rgba, delayMs } of frames) {
    const pixels = gifenc.applyPalette(rgba, palette);
    encoder.writeFrame(previous ? changes(previous, pixels) : pixels, width, height, {
      ...(previous ? {} : { palette }),
      delay: delayMs,
      dispose: KEEP_PREVIOUS_FRAME,
      transparent: previous !== null,
      transparentIndex: UNCHANGED,
    });
    previous = pixels;
    // The native memory behind past frames is freed only between turns of the event loop.
    await setImmediate();
  }
  encoder.finish();
  return encoder.bytes();
}

/** Overwrites `before`, which is not needed again. */
function changes(before: Uint8Array, after: Uint8Array): Uint8Array {
  for (let at = 0; at < after.length; at++) {
    const pixel = after[at] ?? 0;
    before[at] = pixel === before[at] ? UNCHANGED : pixel;
  }
  return before;
}
