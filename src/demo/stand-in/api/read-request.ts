import type { IncomingMessage } from 'node:http';
import { unescape } from 'node:querystring';
import { type ApiRequest, matchRoute } from './route.js';

export function readBytes(incoming: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    incoming.on('data', (chunk: Buffer) => chunks.push(chunk));
    incoming.on('end', () => resolve(Buffer.concat(chunks)));
    incoming.on('error', reject);
  });
}

/** A body that cannot be read is left undefined, which each route's schema then refuses. */
export async function readRequest(incoming: IncomingMessage): Promise<ApiRequest> {
  const { method = 'GET', url = '/', headers } = incoming;
  const [rawPath = '', search] = url.split('?');
  const path = unescape(rawPath);
  const request: ApiRequest = {
    ...matchRoute(method, path),
    method,
    path,
    query: new URLSearchParams(search),
    authorization: headers.authorization,
    sentAt: Number(headers['x-sent-at']) || undefined,
    body: undefined,
    files: new Map(),
  };
  const bytes = await readBytes(incoming);
  const type = headers['content-type'] ?? '';
  try {
    if (type.startsWith('application/json')) request.body = JSON.parse(bytes.toString());
    else if (type.startsWith('multipart/form-data')) await readMultipart(request, bytes, type);
  } catch {
    request.body = undefined;
  }
  return request;
}

async function readMultipart(request: ApiRequest, bytes: Buffer, type: string): Promise<void> {
  const form = await new Response(new Uint8Array(bytes), { headers: { 'content-type': type } }).formData();
  request.body = {};
  for (const [key, value] of form) {
    if (typeof value !== 'string') {
      request.files.set(key.replace(/\D/g, ''), {
        name: value.name,
        bytes: Buffer.from(await value.arrayBuffer()),
      });
    } else if (key === 'payload_json') {
      request.body = JSON.parse(value);
    }
  }
}
