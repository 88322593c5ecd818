import { createCanvas, loadImage } from '@napi-rs/canvas';

function sheet(width: number, height: number) {
  const pen = createCanvas(width, height).getContext('2d');
  const snapshot = () => {
    const { data } = pen.getImageData(0, 0, width, height);
    const rgba = (x: number, y: number) => {
      const start = (Math.floor(y) * width + Math.floor(x)) * 4;
      return [...data.subarray(start, start + 4)];
    };
    return { width, height, data, rgba, at: (x: number, y: number) => hex(rgba(x, y)) };
  };
  return { pen, snapshot };
}

const hex = (rgba: number[]) => `#${Buffer.from(rgba.slice(0, 3)).toString('hex')}`;

export type Pixels = Awaited<ReturnType<typeof decode>>;

/** The pixels of a PNG or an SVG. */
export async function decode(file: Uint8Array | string) {
  const image = await loadImage(Buffer.from(file));
  const { pen, snapshot } = sheet(image.width, image.height);
  pen.drawImage(image, 0, 0);
  return snapshot();
}

/** A CSS colour as it is painted. */
export function painted(colour: string) {
  const { pen, snapshot } = sheet(1, 1);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  return { hex: snapshot().at(0, 0), rgb: snapshot().rgba(0, 0).slice(0, 3) };
}

/** Each frame of a GIF as a file of its own, since canvas decodes only a first frame. */
export function gifFrames(file: Uint8Array) {
  const gif = Buffer.from(file);
  const afterTable = (flagsAt: number, end: number) =>
    end + (gif[flagsAt] & 0x80 ? 3 * 2 ** ((gif[flagsAt] & 7) + 1) : 0);
  const head = gif.subarray(0, afterTable(10, 13));
  const frames: Buffer[] = [];
  let start = head.length;
  for (let at = start; gif[at] !== 0x3b; ) {
    if (at >= gif.length) throw new Error('the GIF has no end');
    const isImage = gif[at] === 0x2c;
    at = isImage ? afterTable(at + 9, at + 10) + 1 : at + 2;
    while (gif[at] > 0) at += gif[at] + 1;
    at++;
    if (isImage) {
      frames.push(Buffer.concat([head, gif.subarray(start, at), Buffer.from([0x3b])]));
      start = at;
    }
  }
  return frames;
}

/** What a viewer shows once these frames have played. */
export async function afterFrames(frames: Buffer[]) {
  const { pen, snapshot } = sheet(frames[0].readUInt16LE(6), frames[0].readUInt16LE(8));
  for (const frame of frames) pen.drawImage(await loadImage(frame), 0, 0);
  return snapshot();
}
