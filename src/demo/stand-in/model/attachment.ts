import { extname } from 'node:path';
import type { StandInState } from '../state.js';

export interface Upload {
  name: string;
  bytes: Uint8Array | string;
  /** The size that Discord reports, where a test wants it to differ from the truth. */
  size?: number;
}

const LINK_LIFETIME_MS = 24 * 60 * 60_000;
const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.jpg': 'image/jpeg',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
  '.csv': 'text/csv; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
};

export class Attachment {
  readonly #state: StandInState;
  readonly id: string;
  readonly name: string;
  readonly bytes: Buffer;
  readonly size: number;
  readonly contentType: string;
  /** The alt text. */
  readonly description: string | undefined;

  constructor(state: StandInState, upload: Upload, description?: string) {
    this.#state = state;
    this.id = state.nextId();
    this.name = upload.name;
    this.bytes = Buffer.from(upload.bytes);
    this.size = upload.size ?? this.bytes.length;
    this.contentType = CONTENT_TYPES[extname(upload.name).toLowerCase()] ?? 'application/octet-stream';
    this.description = description;
    state.attachments.set(this.id, this);
  }

  get text(): string {
    return this.bytes.toString();
  }

  /** A link that expires, made afresh each time as Discord does. */
  get url(): string {
    const expiry = Math.floor((this.#state.now() + LINK_LIFETIME_MS) / 1000).toString(16);
    const name = encodeURIComponent(Buffer.from(this.name).toString());
    return `${this.#state.origin}/attachments/${this.id}/${name}?ex=${expiry}`;
  }

  /** Its links answer 404 from now on. */
  delete(): void {
    this.#state.attachments.delete(this.id);
  }

  toJSON(): object {
    const { id, name, size, url, contentType, description } = this;
    return { id, filename: name, size, url, proxy_url: url, content_type: contentType, description };
  }
}
