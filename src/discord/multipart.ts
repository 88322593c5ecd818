import { PassThrough } from 'node:stream';
import type { InternalRequest } from 'discord.js';
import FormData from 'form-data';

/**
 * Encodes a request's files and JSON as one form, which can be sent once. discord.js would use Blobs and web
 * streams, whose copies of each file stay in memory until the next full collection.
 */
export function withFilesEncoded({ files = [], ...request }: InternalRequest): InternalRequest {
  if (files.length === 0) return request;
  const form = new FormData();
  form.append('payload_json', JSON.stringify(request.body));
  files.forEach(({ name, data }, index) => form.append(`files[${index}]`, data, { filename: name }));
  // Object mode hands each part on as it is, where a byte stream would join them in one more copy.
  const body = form.pipe(new PassThrough({ readableObjectMode: true }));
  return { ...request, body, headers: form.getHeaders(), passThroughBody: true };
}
