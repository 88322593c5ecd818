import { describe, expect, it } from 'vitest';
import { JobRunner } from '../../src/games/job-runner.js';
import { readJob, scheduleJob } from '../../src/games/jobs.js';
import { times } from '../store/support.js';
import { openWorld } from '../support/world.js';

async function runDue(world, run) {
  const faults = [];
  const runner = new JobRunner(world, {
    run,
    ownsScope: (scope) => scope === '1',
    onFault: (error) => faults.push(error),
  });
  await runner.startDueJobs();
  await runner.stop();
  return faults;
}

const schedule = (world, subjectId, delay) =>
  world.store.transact((tx) => scheduleJob(tx, 'test', subjectId, world.clock.time + delay));

describe('a stored job', () => {
  it('runs once it is due, on the shard that owns it, and not again', async () => {
    const world = await openWorld();
    await Promise.all([
      schedule(world, '1.now', 0),
      schedule(world, '1.later', 1),
      schedule(world, '2.elsewhere', 0),
    ]);
    const ran = [];
    for (let round = 0; round < 2; round++) await runDue(world, async (job) => ran.push(job.subjectId));
    expect(ran).toEqual(['1.now']);
  });

  it('waits while eight others run', async () => {
    const world = await openWorld();
    await Promise.all(times(20, (n) => schedule(world, `1.${n}`, 0)));
    const seenAtOnce = [];
    let running = 0;
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const done = runDue(world, async () => {
      seenAtOnce.push(++running);
      await released;
      running--;
    });
    await expect.poll(() => running).toBe(8);
    release();
    await done;
    expect([seenAtOnce.length, Math.max(...seenAtOnce)]).toEqual([20, 8]);
  });

  it('that fails is reported and put off', async () => {
    const world = await openWorld();
    await schedule(world, '1.x', 0);
    expect(await runDue(world, () => Promise.reject(new Error('no')))).toHaveLength(1);
    expect(await readJob(world.store, 'test', '1.x')).toMatchObject({
      failures: 1,
      dueAt: world.clock.time + 1000,
    });
  });

  it('may schedule its successor', async () => {
    const world = await openWorld();
    await schedule(world, '1.x', 0);
    await runDue(world, () => schedule(world, '1.x', 5));
    expect((await readJob(world.store, 'test', '1.x')).dueAt).toBe(world.clock.time + 5);
  });
});
