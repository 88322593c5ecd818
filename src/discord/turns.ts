import { setTimeout as sleep } from 'node:timers/promises';
import type { Buckets } from './limits.js';

const MAX_WAITING_EACH = 200;
const MAX_WAITING = 20_000;
/** A press over the rate is slowed, not lost, until the backlog is this long. */
const MAX_DELAY = 2000;

export interface Turn {
  /** Settles when every earlier turn of the same member has ended. */
  readonly ready: Promise<unknown>;
  /** Lets the next one go. Call it after `ready`, as often as you like. */
  readonly end: () => void;
}

/** A queue for each member, which keeps their events in arrival order and their floods to themselves. */
export class Turns {
  private readonly lanes = new Map<string, { tail: Promise<void>; waiting: number }>();
  private total = 0;

  constructor(private readonly pace: Buckets) {}

  get waiting(): number {
    return this.total;
  }

  /** Takes the next place, or null over a cap. Synchronous, so that nothing can overtake. */
  take(key: string): Turn | null {
    const lane = this.lanes.get(key) ?? { tail: Promise.resolve(), waiting: 0 };
    const delay = this.pace.wait(key);
    if (delay > MAX_DELAY || lane.waiting >= MAX_WAITING_EACH || this.total >= MAX_WAITING) return null;
    this.pace.spend(key);
    const ready = delay > 0 ? Promise.all([lane.tail, sleep(delay)]) : lane.tail;
    let release: (() => void) | null = null;
    lane.tail = new Promise((resolve) => {
      release = resolve;
    });
    lane.waiting++;
    this.total++;
    this.lanes.set(key, lane);
    const end = (): void => {
      if (!release) return;
      release();
      release = null;
      this.total--;
      if (--lane.waiting === 0) this.lanes.delete(key);
    };
    return { ready, end };
  }
}
