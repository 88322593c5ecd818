import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

const PREFIX = 'discord2048_';

export type EventKind = 'command' | 'button' | 'reaction' | 'autocomplete';
export type EventOutcome = 'ok' | 'dropped' | 'fault';

export interface Metrics {
  event(kind: EventKind, outcome: EventOutcome, seconds: number): void;
  moved(count: number): void;
  /** An answer's HTTP status; `error` for none, `limited` for a request held by a rate limit. */
  discordRequest(status: number | 'error' | 'limited'): void;
  storeFault(): void;
  /** Adds `discord2048_<name>`, which is read at each scrape. */
  gauge(name: string, help: string, read: () => number): void;
  scrape(): Promise<{ readonly contentType: string; readonly text: string }>;
}

export function createMetrics(): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: PREFIX + name,
    help,
    registers: [registry],
  });

  const events = new Histogram({
    ...named('event_seconds', 'Time taken to handle an event from Discord'),
    labelNames: ['kind', 'outcome'],
    // The last bound is Discord's deadline for an acknowledgement.
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3],
  });
  const moves = new Counter(named('moves_total', 'Moves saved'));
  const requests = new Counter({
    ...named('discord_requests_total', "Requests to Discord's API, by status"),
    labelNames: ['status'],
  });
  const storeFaults = new Counter(named('store_faults_total', 'Reads and writes that the store failed'));
  let watchingProcess = false;

  return {
    event: (kind, outcome, seconds) => events.observe({ kind, outcome }, seconds),
    moved: (count) => moves.inc(count),
    discordRequest: (status) => requests.inc({ status }),
    storeFault: () => storeFaults.inc(),
    gauge(name, help, read) {
      const gauge: Gauge = new Gauge({ ...named(name, help), collect: () => gauge.set(read()) });
    },
    async scrape() {
      // Node's own figures need a sampling timer and a GC observer, which only a watched bot should pay for.
      if (!watchingProcess) collectDefaultMetrics({ register: registry });
      watchingProcess = true;
      return { contentType: registry.contentType, text: await registry.metrics() };
    },
  };
}
