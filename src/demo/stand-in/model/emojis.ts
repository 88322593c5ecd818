import { z } from 'zod';
import { ApiError, parseBody } from '../errors.js';
import type { StandInState } from '../state.js';

export interface Emoji {
  readonly id: string;
  readonly name: string;
  readonly bytes: Buffer;
  readonly contentType: string;
}

const MAX_EMOJIS = 2000;
const MAX_BYTES = 256 * 1024;
const DATA_URI = /^data:(image\/(?:png|jpeg|gif|webp|avif));base64,([A-Za-z\d+/]+=*)$/;
const PNG_SIGNATURE = '89504e470d0a1a0a';
const uploadSchema = z.strictObject({
  name: z.string().regex(/^\w{2,32}$/),
  image: z.string().regex(DATA_URI),
});

/** The application's own emojis. */
export class Emojis {
  readonly #state: StandInState;
  /** Deleting one here is what its owner can do in the Developer Portal. */
  readonly byId = new Map<string, Emoji>();

  constructor(state: StandInState) {
    this.#state = state;
  }

  named(name: string): Emoji | undefined {
    return [...this.byId.values()].find((emoji) => emoji.name === name);
  }

  create(body: unknown): Emoji {
    const { name, image } = parseBody(uploadSchema, body);
    const [, contentType = '', base64 = ''] = DATA_URI.exec(image) ?? [];
    const bytes = Buffer.from(base64, 'base64');
    if (bytes.length > MAX_BYTES) throw new ApiError('invalidBody', 'image: larger than 256 KiB');
    if (contentType === 'image/png' && bytes.toString('hex', 0, 8) !== PNG_SIGNATURE)
      throw new ApiError('invalidBody', 'image: not a PNG');
    if (this.named(name)) throw new ApiError('invalidBody', `name: ${name} is already taken`);
    if (this.byId.size >= MAX_EMOJIS) throw new ApiError('tooManyEmojis');
    const emoji = { id: this.#state.nextId(), name, bytes, contentType };
    this.byId.set(emoji.id, emoji);
    return emoji;
  }

  /** Discord takes a message with an emoji that it does not know, and leaves just the `:name:`. */
  withoutUnknown(content: string): string {
    return content.replace(/(?<!\\)<a?(:\w{2,32}:)(\d+)>/g, (whole, name: string, id: string) =>
      this.byId.has(id) ? whole : name,
    );
  }
}
