import { isIP } from 'node:net';
import { createClient, type RedisClientType } from '@keyv/redis';
import type { Deadline } from '../backend.js';
import { retry, timeLeft } from '../deadline.js';
import { reasonOf, StoreUnavailableError } from '../errors.js';

export type Client = RedisClientType;

const RECONNECT_AFTER_MS = 100;
/** Redis did not run the command, and soon will. */
const NOT_YET = /^(?:LOADING|BUSY) /;
/** Redis's errors start with a code in capitals. So can Node's, but those also have a `code` property. */
const REPLY = /^[A-Z]+ /;
/** Redis is a replica, and so wrote nothing. After a failover, a new connection may reach the primary. */
const READ_ONLY = /\bREADONLY /;

export function isRefusedByRedis(error: unknown): boolean {
  return (
    error instanceof Error && !('code' in error) && REPLY.test(error.message) && !NOT_YET.test(error.message)
  );
}

/** Hosted services choose a certificate by the name in the handshake, which the client leaves out. */
function serverName(url: string): { servername?: string } {
  const { hostname } = new URL(url);
  return isIP(hostname) || hostname.startsWith('[') ? {} : { servername: hostname };
}

/** One socket to Redis. It never reconnects by itself. */
class Link {
  readonly client: Client;
  readonly ready: Promise<unknown>;
  private readonly startedAt = performance.now();
  private readonly abort = new AbortController();

  constructor(url: string, timeoutMs: number) {
    this.client = createClient({
      url,
      // Left on, commands would wait for Redis to come back and land long after they were given up.
      disableOfflineQueue: true,
      socket: {
        reconnectStrategy: false,
        connectTimeout: timeoutMs,
        signal: this.abort.signal,
        ...serverName(url),
      },
    });
    // Each command is told of the failure by its own rejection.
    this.client.on('error', () => {});
    this.ready = this.client.connect();
  }

  /** A new link is kept even if it has failed, so that an outage does not bring a flood of connections. */
  get isNew(): boolean {
    return performance.now() - this.startedAt < RECONNECT_AFTER_MS;
  }

  destroy(): void {
    if (this.client.isOpen) this.client.destroy();
    // The client cannot reach a socket that is still connecting.
    this.abort.abort();
  }
}

/** One connection at a time, made when it is needed and replaced when it drops, falls silent or turns read-only. */
export class Connection {
  private current: Link | undefined;
  private readonly retired = new Set<Link>();
  private closed = false;

  constructor(
    private readonly url: string,
    readonly location: string,
    private readonly timeoutMs: number,
  ) {}

  /** For a command that does no harm if it runs twice. */
  ask<T>(command: (client: Client) => Promise<T>, deadline: Deadline): Promise<T> {
    return this.run(command, deadline, true);
  }

  /** Waits for a connection, but never repeats a command that may have run. */
  sendOnce<T>(command: (client: Client) => Promise<T>, deadline: Deadline): Promise<T> {
    return this.run(command, deadline, false);
  }

  close(): void {
    this.closed = true;
    for (const link of [this.current, ...this.retired]) link?.destroy();
  }

  private async run<T>(
    command: (client: Client) => Promise<T>,
    deadline: Deadline,
    repeatable: boolean,
  ): Promise<T> {
    let sent = false;
    let used: Link | undefined;
    const attempt = (): Promise<T> => {
      sent = false;
      const link = this.link();
      used = link;
      const reply = link.ready.then(() => {
        if (link !== this.current || !link.client.isReady) throw new Error('the connection was lost');
        sent = true;
        return command(link.client);
      });
      return this.byDeadline(reply, link, deadline);
    };
    const isTemporary = (error: unknown): boolean =>
      !this.closed && !isRefusedByRedis(error) && (repeatable || !sent || NOT_YET.test(reasonOf(error)));
    try {
      return await retry(attempt, isTemporary, deadline).catch((error: unknown) => {
        if (!used || used.isNew || !READ_ONLY.test(reasonOf(error))) throw error;
        this.retire(used);
        return retry(attempt, isTemporary, deadline);
      });
    } catch (error) {
      throw new StoreUnavailableError(`Redis at ${this.location}: ${reasonOf(error)}`, { cause: error });
    }
  }

  private link(): Link {
    if (this.closed) throw new Error('the store is closed');
    if (!this.current || !(this.current.client.isOpen || this.current.isNew)) {
      this.current = new Link(this.url, this.timeoutMs);
    }
    return this.current;
  }

  private byDeadline<T>(reply: Promise<T>, link: Link, deadline: Deadline): Promise<T> {
    const allowed = timeLeft(deadline);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        // A timeout shows that the link is dead only if the command had plenty of time.
        if (allowed > this.timeoutMs / 2) this.retire(link);
        reject(new Error('it did not answer in time'));
      }, Math.max(allowed, 0) + 1);
      void reply.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  /** Later commands get a new link. The old one stays open while those already sent may be answered. */
  private retire(link: Link): void {
    if (link !== this.current) return;
    this.current = undefined;
    this.retired.add(link);
    setTimeout(() => {
      this.retired.delete(link);
      link.destroy();
    }, this.timeoutMs).unref();
  }
}
