import { setTimeout as sleep } from 'node:timers/promises';
import { memberId } from './ids.js';
import { finishPendingDeletion } from './privacy/people.js';
import type { Refusal } from './refusals.js';
import { checkNotBlocked } from './servers.js';
import type { GameService, Member } from './service.js';

const MAX_WAITING_EACH = 200;
const MAX_WAITING = 20_000;
/** An action over the rate is slowed, not lost, until it would have to wait this long. */
const MAX_DELAY = 2000;
const TOO_FAST: Refusal = { refusal: 'too-fast' };

/** A member whose action has passed the block check and the pacing check. Only `takeTurn` makes one. */
export interface Turn extends Member {
  /** Lets the member's next action start before this one has finished. */
  readonly end: () => void;
  /** Counts a costly action as this many more presses. */
  charge(presses: number): void;
}

/**
 * Runs a member's action after their earlier ones, at their permitted rate, unless they are blocked. The place in
 * the queue is taken before this returns, so nothing that arrives later can overtake it.
 */
export function takeTurn<T>(
  service: GameService,
  member: Member,
  action: (turn: Turn) => Promise<T>,
  { evenIfBlocked = false } = {},
): Promise<T | Refusal> {
  const key = memberId(member);
  const { presses } = service.limits;
  const delay = presses.wait(key);
  if (delay > MAX_DELAY || service.waiting >= MAX_WAITING) return Promise.resolve(TOO_FAST);
  presses.spend(key);
  const paced = delay > 0 ? sleep(delay) : null;
  const run = async (end: () => void): Promise<T | Refusal> => {
    if (paced) await paced;
    const [blocked] = await Promise.all([
      evenIfBlocked ? null : checkNotBlocked(service, member),
      finishPendingDeletion(service, member.userId),
    ]);
    return blocked ?? action({ ...member, end, charge: (more) => presses.spend(key, more) });
  };
  service.waiting++;
  return new Promise((resolve) => {
    const hold = (): Promise<void> => new Promise((end) => resolve(run(end).finally(end)));
    void inQueue(service, `member ${key}`, MAX_WAITING_EACH, hold).then((refusal) => {
      service.waiting--;
      if (refusal) resolve(refusal);
    });
  });
}

/** Runs work after all earlier work with the same key, or refuses it if `most` are in that queue already. */
export async function inQueue<T>(
  { queues }: GameService,
  key: string,
  most: number,
  work: () => Promise<T>,
): Promise<T | Refusal> {
  let admitted = false;
  const start = (): Promise<T> => {
    admitted = true;
    return work();
  };
  try {
    return await queues.acquire(key, start, { maxPending: most - 1 });
  } catch (error) {
    if (admitted) throw error;
    return TOO_FAST;
  }
}
