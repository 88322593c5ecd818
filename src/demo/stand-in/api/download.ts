import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { StandInState } from '../state.js';
import type { ApiRequest } from './route.js';

interface DownloadFault {
  oversizeBytes: number | undefined;
  stalledUntil: Promise<void> | undefined;
}

const FILLER = Buffer.alloc(64 * 1024, '2 ');

function* filler(bytes: number): Generator<Buffer> {
  for (let left = bytes; left > 0; left -= FILLER.length)
    yield FILLER.subarray(0, Math.min(left, FILLER.length));
}

/** Serves an attachment, as Discord's CDN does. */
export async function download(
  state: StandInState,
  request: ApiRequest,
  response: ServerResponse,
  { oversizeBytes, stalledUntil }: DownloadFault,
): Promise<void> {
  const attachment = state.attachments.get(request.params.attachment ?? '');
  const expiresAt = Number.parseInt(request.query.get('ex') ?? '0', 16) * 1000;
  const found = attachment !== undefined && expiresAt > state.now();
  state.traffic.recordStatus(request, found ? 200 : 404);
  if (!found) {
    response.writeHead(404).end('This content is no longer available.');
    return;
  }
  const { bytes, contentType } = attachment;
  response.setHeader('content-type', contentType);
  if (oversizeBytes) {
    // The bot is expected to hang up once it reaches its byte cap.
    await pipeline(Readable.from(filler(oversizeBytes)), response).catch(() => undefined);
    return;
  }
  const half = bytes.length >> 1;
  response.writeHead(200, { 'content-length': bytes.length }).write(bytes.subarray(0, half));
  await stalledUntil;
  response.end(bytes.subarray(half));
}
