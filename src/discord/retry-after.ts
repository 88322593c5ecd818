import { DefaultRestOptions, type RESTOptions } from 'discord.js';
import { z } from 'zod';

const DEFAULT_SECONDS = 1;
const RateLimited = z.object({ retry_after: z.number().positive() });

/**
 * A `makeRequest` for discord.js, which reads a 429's wait only from `Retry-After`. That header is
 * rounded up to whole seconds, and without it discord.js retries at once. The body has the exact wait.
 */
export const requestWithExactRetryAfter: RESTOptions['makeRequest'] = async (url, init) => {
  const response = await DefaultRestOptions.makeRequest(url, init);
  if (response.status === 429) {
    const exact = RateLimited.safeParse(await response.json().catch(() => undefined)).data?.retry_after;
    const seconds = exact ?? (Number(response.headers.get('retry-after')) || DEFAULT_SECONDS);
    response.headers.set('retry-after', String(seconds));
  }
  return response;
};
