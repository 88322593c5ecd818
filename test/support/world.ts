import { join } from 'node:path';
import AsyncLock from 'async-lock';
import { open, tempFolder } from '../store/support.js';

export const MEMBER = { scope: '100000000000000001', userId: '200000000000000002' };

/** The games layer by itself, on a new SQLite file, with a clock that stands still. */
export async function openWorld() {
  const store = await open(`sqlite://${join(tempFolder(), 'world.sqlite')}`);
  const clock = { time: 1_800_000_000_000, now: () => clock.time };
  return { store, clock, modes: {}, locks: new AsyncLock(), onStale() {} };
}
