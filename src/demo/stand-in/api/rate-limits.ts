import type { StandInState } from '../state.js';
import type { ApiRequest, RouteName } from './route.js';

export interface Answer {
  status: number;
  headers?: Record<string, string>;
  /** Discord's error code. */
  code?: number | undefined;
  json?: string | undefined;
}

interface Limit {
  bucket: string;
  requests: number;
  windowMs: number;
}

const GLOBAL: Limit = { bucket: 'global', requests: 50, windowMs: 1000 };
const OLD_EDITS: Limit = { bucket: 'old-edits', requests: 3, windowMs: 6000 };
const REACTIONS: Limit = { bucket: 'reactions', requests: 1, windowMs: 250 };
const WEBHOOK: Limit = { bucket: 'webhook', requests: 5, windowMs: 2000 };
/** Each applies to one channel, or to one interaction's token. */
const LIMITS: Partial<Record<RouteName, Limit>> = {
  send: { bucket: 'sends', requests: 5, windowMs: 5000 },
  edit: { bucket: 'edits', requests: 5, windowMs: 5000 },
  delete: { bucket: 'deletes', requests: 5, windowMs: 1000 },
  createEmoji: { bucket: 'emojis', requests: 10, windowMs: 2000 },
  react: REACTIONS,
  unreact: REACTIONS,
  followUp: WEBHOOK,
  editReply: WEBHOOK,
  deleteReply: WEBHOOK,
};
const OLD_MESSAGE_MS = 60 * 60_000;
const WINDOWS_KEPT = 20_000;

/** `Retry-After` is rounded up to whole seconds; only the body has the exact wait. */
export function tooManyRequests(waitMs: number, headers: Record<string, string> = {}, code?: number): Answer {
  const seconds = Math.ceil(waitMs) / 1000;
  return {
    status: 429,
    headers: { 'retry-after': String(Math.ceil(seconds)), 'x-ratelimit-scope': 'user', ...headers },
    code,
    json: JSON.stringify({
      message: 'You are being rate limited.',
      retry_after: seconds,
      global: 'x-ratelimit-global' in headers,
      code,
    }),
  };
}

export class RateLimits {
  readonly #state: StandInState;
  readonly #windows = new Map<string, { used: number; endsAt: number }>();

  constructor(state: StandInState) {
    this.#state = state;
  }

  /** Counts the request: a 429 if it is over a limit, or else a 200 with the headers for its answer. */
  admit(request: ApiRequest): Answer {
    const { route, params } = request;
    if (this.#state.options.rateLimits === false) return { status: 200 };
    if (!params.token) {
      const { left, waitMs } = this.#take(GLOBAL, '');
      if (left < 0)
        return tooManyRequests(waitMs, { 'x-ratelimit-global': 'true', 'x-ratelimit-scope': 'global' });
    }
    const limit = LIMITS[route];
    if (!limit) return { status: 200 };
    const scope = params.channel ?? params.token ?? '';
    const { left, waitMs } = this.#take(limit, scope);
    const headers = {
      'x-ratelimit-bucket': limit.bucket,
      'x-ratelimit-limit': String(limit.requests),
      'x-ratelimit-remaining': String(Math.max(left, 0)),
      'x-ratelimit-reset': ((Date.now() + waitMs) / 1000).toFixed(3),
      'x-ratelimit-reset-after': String(Math.ceil(waitMs) / 1000),
    };
    if (left < 0) return tooManyRequests(waitMs, headers);
    // No header warns of this limit; it shows only in the 429.
    const old = route === 'edit' && this.#isOld(request) ? this.#take(OLD_EDITS, scope) : undefined;
    return old && old.left < 0 ? tooManyRequests(old.waitMs, headers, 30046) : { status: 200, headers };
  }

  #isOld({ params }: ApiRequest): boolean {
    const message = this.#state.channels.get(params.channel ?? '')?.messagesById.get(params.message ?? '');
    return message !== undefined && this.#state.now() - message.createdAt > OLD_MESSAGE_MS;
  }

  #take(limit: Limit, scope: string): { left: number; waitMs: number } {
    const now = performance.now();
    const key = `${limit.bucket} ${scope}`;
    let window = this.#windows.get(key);
    if (!window || window.endsAt <= now) {
      if (this.#windows.size > WINDOWS_KEPT) this.#forgetEnded(now);
      window = { used: 0, endsAt: now + limit.windowMs * Number(this.#state.options.rateLimits) };
      this.#windows.set(key, window);
    }
    window.used++;
    return { left: limit.requests - window.used, waitMs: window.endsAt - now };
  }

  #forgetEnded(now: number): void {
    for (const [key, { endsAt }] of this.#windows) if (endsAt <= now) this.#windows.delete(key);
  }
}
