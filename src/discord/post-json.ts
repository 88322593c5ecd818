import { DefaultUserAgent } from 'discord.js';
import { getGlobalDispatcher, util } from 'undici';

const HEADERS = { 'content-type': 'application/json', 'user-agent': DefaultUserAgent };

export interface HttpAnswer {
  readonly status: number;
  /** Undefined if there is none, or it is not JSON. */
  readonly body: unknown;
  readonly retryAfter: string | undefined;
}

/**
 * One POST through undici's lowest level. This answers every press, and discord.js's REST client would add a tenth
 * to the cost of a move, for a queue and rate limits that an interaction's callback does not have.
 */
export function postJson(origin: string, path: string, body: Buffer, timeoutMs: number): Promise<HttpAnswer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let status = 0;
    let retryAfter: string | undefined;
    let abort: (() => void) | undefined;
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      reject(new Error(`Discord did not answer within ${timeoutMs} ms`));
      abort?.();
    }, timeoutMs);
    getGlobalDispatcher().dispatch(
      { origin, path, method: 'POST', headers: HEADERS, body },
      {
        onConnect: (given) => (isLate ? given() : (abort = given)),
        onHeaders(code, headers) {
          status = code;
          if (code === 429) retryAfter = util.parseHeaders(headers)['retry-after']?.toString();
          return true;
        },
        onData: (chunk) => chunks.push(chunk) > 0,
        onComplete() {
          clearTimeout(timer);
          resolve({
            status,
            retryAfter,
            body: chunks.length > 0 ? parsed(Buffer.concat(chunks)) : undefined,
          });
        },
        onError(error) {
          clearTimeout(timer);
          reject(error);
        },
      },
    );
  });
}

function parsed(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}
