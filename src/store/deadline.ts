import { setTimeout as sleep } from 'node:timers/promises';
import type { Deadline } from './backend.js';

const LONGEST_PAUSE_MS = 50;

export function deadlineIn(ms: number): Deadline {
  return performance.now() + ms;
}

export function timeLeft(deadline: Deadline): number {
  return deadline - performance.now();
}

/** Grows with each failure, and is random so that two processes do not keep colliding. */
export function pauseAfter(failures: number): number {
  return Math.random() * Math.min(2 ** failures, LONGEST_PAUSE_MS);
}

/** Repeats an attempt while its error is a temporary one. At the deadline, the last error is thrown. */
export async function retry<T>(
  attempt: () => T | Promise<T>,
  isTemporary: (error: unknown) => boolean,
  deadline: Deadline,
): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isTemporary(error) || timeLeft(deadline) <= 0) throw error;
      await sleep(pauseAfter(failures));
      if (timeLeft(deadline) <= 0) throw error;
    }
  }
}
