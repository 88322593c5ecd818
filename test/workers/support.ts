import { once } from 'node:events';

/** Keeps the pool from hearing that its next thread is ready, so that thread's jobs stay queued. */
export async function stallNextWorker() {
  const [worker] = await once(process, 'worker');
  worker.removeAllListeners('message');
}
