import { Session } from 'node:inspector/promises';
import { getHeapStatistics } from 'node:v8';

// V8 lets 64 MB of dead buffers pile up in each thread before it collects them, and a thread that has gone
// idle collects nothing. A worker's heap is small, so asking for a collection costs little.

const MAX_GROWTH = 6e6;

const inspector = new Session();
inspector.connect();
let heldBetweenJobs = bytesHeld();

function bytesHeld(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

/** Collects if the thread holds much more than `before`. Gives the figure to compare with next time. */
async function collectIfGrown(before: number): Promise<number> {
  if (bytesHeld() < before + MAX_GROWTH) return before;
  await inspector.post('HeapProfiler.collectGarbage');
  return bytesHeld();
}

/** Runs a job, and collects its garbage whenever it pauses and when it ends. */
export async function collectingGarbage(job: () => unknown): Promise<unknown> {
  let held = Promise.resolve(heldBetweenJobs);
  const timer = setInterval(() => void (held = held.then(collectIfGrown)), 10);
  try {
    return await job();
  } finally {
    clearInterval(timer);
    heldBetweenJobs = await collectIfGrown(heldBetweenJobs);
  }
}
