import {
  DiscordAPIError,
  type InternalRequest,
  RateLimitError,
  REST,
  RequestMethod,
  Routes,
} from 'discord.js';
import { MINUTE, SECOND } from '../games/time.js';
import type { Metrics } from '../ops/metrics.js';
import type { EditToken } from './displays/records.js';
import { type Message, payloadOf } from './message.js';
import { backoff, pause, type Timing } from './timing.js';

/** After `unknown` (a 5xx, a timeout, a lost connection) the request may have been carried out, or may yet be. */
export type Outcome =
  | { readonly kind: 'done'; readonly body: unknown }
  | { readonly kind: 'limited'; readonly wait: number }
  | {
      readonly kind: 'refused';
      readonly status: number;
      readonly code: number | string;
      readonly error: Error;
    }
  | { readonly kind: 'unknown'; readonly error: unknown };

export type Retry = Extract<Outcome, { kind: 'limited' | 'unknown' }>;

export function callsForRetry(outcome: Outcome | null): outcome is Retry {
  return outcome?.kind === 'limited' || outcome?.kind === 'unknown';
}

/** The id of the message that a request made or edited. */
export function messageIdOf(outcome: Outcome): string | null {
  if (outcome.kind !== 'done') return null;
  const body = outcome.body as { id?: string; resource?: { message?: { id: string } } };
  return body.resource?.message?.id ?? body.id ?? null;
}

/**
 * Discord's REST API, one attempt a call. discord.js would queue and retry by itself, and so send
 * boards that have since changed; here a rate limit comes back as a value, and the caller decides.
 */
export class DiscordApi {
  private readonly asBot: REST;
  /** Interaction tokens are outside the bot's global limit, so they get a limiter of their own. */
  private readonly byToken: REST;

  constructor(
    settings: { token: string; apiUrl: string },
    private readonly applicationId: string,
    private readonly metrics: Metrics,
    readonly timing: Timing,
  ) {
    const options = {
      api: settings.apiUrl,
      retries: 0,
      timeout: timing.request,
      handlerSweepInterval: MINUTE,
    };
    this.asBot = new REST({ ...options, rejectOnRateLimit: ({ route }) => !route.includes('/reactions/') });
    this.asBot.setToken(settings.token);
    this.byToken = new REST({ ...options, rejectOnRateLimit: () => true, globalRequestsPerSecond: Infinity });
  }

  /** Repeats a request through rate limits and faults, until the patience runs out. A refusal is final. */
  async persist(attempt: () => Promise<Outcome>, patience = 15 * SECOND): Promise<Outcome> {
    const { timing } = this;
    const giveUpAt = timing.now() + patience;
    for (let failures = 0; ; failures++) {
      const outcome = await attempt();
      if (!callsForRetry(outcome)) return outcome;
      const wait = outcome.kind === 'limited' ? outcome.wait : backoff(timing, failures);
      if (timing.now() + wait > giveUpAt) return outcome;
      await pause(timing, wait);
    }
  }

  callback(
    interaction: { id: string; token: string },
    type: number,
    request: Partial<InternalRequest>,
  ): Promise<Outcome> {
    const fullRoute = Routes.interactionCallback(interaction.id, interaction.token);
    const body = { type, data: request.body };
    return this.send(this.byToken, { ...request, method: RequestMethod.Post, fullRoute, body, auth: false });
  }

  followUp(token: string, message: Message, ephemeral: boolean): Promise<Outcome> {
    const fullRoute = Routes.webhook(this.applicationId, token);
    return this.send(this.byToken, {
      method: RequestMethod.Post,
      fullRoute,
      auth: false,
      ...payloadOf(message, ephemeral),
    });
  }

  editByToken({ value, target }: EditToken, message: Message): Promise<Outcome> {
    const fullRoute = Routes.webhookMessage(this.applicationId, value, target);
    return this.send(this.byToken, {
      method: RequestMethod.Patch,
      fullRoute,
      auth: false,
      ...payloadOf(message),
    });
  }

  readByToken({ value, target }: EditToken): Promise<Outcome> {
    const fullRoute = Routes.webhookMessage(this.applicationId, value, target);
    return this.send(this.byToken, { method: RequestMethod.Get, fullRoute, auth: false });
  }

  deleteByToken({ value, target }: EditToken): Promise<Outcome> {
    const fullRoute = Routes.webhookMessage(this.applicationId, value, target);
    return this.send(this.byToken, { method: RequestMethod.Delete, fullRoute, auth: false });
  }

  /** Discord drops a second message with the same nonce (25 characters at most) for a few minutes. */
  post(channelId: string, message: Message, nonce: string): Promise<Outcome> {
    const { body, files } = payloadOf(message);
    const fullRoute = Routes.channelMessages(channelId);
    return this.send(this.asBot, {
      method: RequestMethod.Post,
      fullRoute,
      files,
      body: { ...body, nonce, enforce_nonce: true },
    });
  }

  read(channelId: string, messageId: string): Promise<Outcome> {
    return this.send(this.asBot, {
      method: RequestMethod.Get,
      fullRoute: Routes.channelMessage(channelId, messageId),
    });
  }

  edit(channelId: string, messageId: string, message: Message): Promise<Outcome> {
    const fullRoute = Routes.channelMessage(channelId, messageId);
    return this.send(this.asBot, { method: RequestMethod.Patch, fullRoute, ...payloadOf(message) });
  }

  delete(channelId: string, messageId: string): Promise<Outcome> {
    return this.send(this.asBot, {
      method: RequestMethod.Delete,
      fullRoute: Routes.channelMessage(channelId, messageId),
    });
  }

  /** The one call that waits out its rate limit, since a reaction cannot go stale. */
  react(channelId: string, messageId: string, emoji: string): Promise<Outcome> {
    const fullRoute = Routes.channelMessageOwnReaction(channelId, messageId, emoji);
    return this.send(this.asBot, { method: RequestMethod.Put, fullRoute });
  }

  listEmojis(): Promise<Outcome> {
    const fullRoute = Routes.applicationEmojis(this.applicationId);
    return this.send(this.asBot, { method: RequestMethod.Get, fullRoute });
  }

  createEmoji(name: string, png: Uint8Array): Promise<Outcome> {
    const fullRoute = Routes.applicationEmojis(this.applicationId);
    const image = `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
    return this.send(this.asBot, { method: RequestMethod.Post, fullRoute, body: { name, image } });
  }

  close(): void {
    for (const rest of [this.asBot, this.byToken]) {
      rest.clearHandlerSweeper();
      rest.clearHashSweeper();
    }
  }

  private async send(rest: REST, request: InternalRequest): Promise<Outcome> {
    try {
      const body = await rest.request(request);
      this.metrics.discordRequest(200);
      return { kind: 'done', body };
    } catch (error) {
      if (error instanceof RateLimitError) {
        this.metrics.discordRequest('limited');
        return { kind: 'limited', wait: Math.max(error.retryAfter, error.sublimitTimeout, 1) };
      }
      if (error instanceof DiscordAPIError) {
        this.metrics.discordRequest(error.status);
        return { kind: 'refused', status: error.status, code: error.code, error };
      }
      this.metrics.discordRequest('error');
      return { kind: 'unknown', error };
    }
  }
}
