import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { hostname } from 'node:os';
import { expect, it, onTestFinished, vi } from 'vitest';
import { machineId, readClaims, writeClaims } from '../../src/store/claim-list.js';
import { ShardsTakenError } from '../../src/store/errors.js';
import { claimShards } from '../../src/store/shard-claims.js';
import { onEachStore, open, openHasty } from './support.js';

const ONLY = { count: 1, ids: [0] };
const REMOTE = { ...ONLY, token: 'a'.repeat(24), host: 'attic', pid: 1, machine: 'attic', renewedAt: 1 };

async function claim(store, shards, options = {}) {
  const held = await claimShards(store, shards, { onLost: () => {}, ...options });
  onTestFinished(() => held.release());
  return held;
}

function setClaims(store, claims) {
  return store.transact(async (tx) => writeClaims(tx, claims));
}

async function claimInChild(url) {
  const dist = new URL('../../dist/store/', import.meta.url).href;
  const code = `
    const { openStore } = await import('${dist}open.js');
    const { claimShards } = await import('${dist}shard-claims.js');
    await claimShards(await openStore(process.argv[1], { timeoutMs: 50000 }), { count: 1, ids: [0] }, { leaseMs: 250 });
    console.log('claimed');
    process.stdin.resume();`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', code, url]);
  onTestFinished(() => void child.kill('SIGKILL'));
  await once(child.stdout, 'data');
  return child;
}

onEachStore('shard claims', (makePlace) => {
  it('refuses just those shards that could share a server, under any count', async () => {
    const store = await open((await makePlace()).url);
    await claim(store, { count: 4, ids: [1] });
    for (const count of [1, 2, 3, 4, 6, 8]) {
      for (let id = 0; id < count; id++) {
        const shared = Array.from({ length: 4 * count }, (_, n) => n).some(
          (n) => n % 4 === 1 && n % count === id,
        );
        const outcome = await claimShards(store, { count, ids: [id] }, { onLost() {} }).then(
          (held) => held.release(),
          (error) => error.name,
        );
        expect(outcome, `${id} of ${count}`).toBe(shared ? 'ShardsTakenError' : undefined);
      }
    }
  });

  it('lets one of several simultaneous claims through', async () => {
    const { url } = await makePlace();
    const stores = await Promise.all([open(url), open(url), open(url)]);
    const outcomes = await Promise.allSettled(stores.map((store) => claim(store, ONLY)));
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected', 'rejected']);
  });

  it('names a running holder, and does not wait once it is killed', async () => {
    const { url } = await makePlace();
    const store = await open(url);
    const child = await claimInChild(url);
    await expect(claim(store, ONLY, { leaseMs: 3000 })).rejects.toThrow(
      `process ${child.pid} on ${hostname()} is serving shard 0 of 1`,
    );
    child.kill('SIGKILL');
    await once(child, 'exit');
    const onWait = vi.fn();
    await claim(store, ONLY, { onWait });
    expect(onWait).not.toHaveBeenCalled();
    expect((await readClaims(store)).map(({ pid }) => pid)).toEqual([process.pid]);
  });

  it('does not wait for a dead holder that had the same process id', async () => {
    const { url } = await makePlace();
    const first = await open(url);
    const held = await claim(first, ONLY);
    await first.close();
    await held.release();
    const store = await open(url);
    expect(await readClaims(store)).toMatchObject([{ pid: process.pid }]);
    const onWait = vi.fn();
    await claim(store, ONLY, { onWait });
    expect(onWait).not.toHaveBeenCalled();
  });

  it('outwaits a dead holder whose process id another program has taken', async () => {
    const store = await open((await makePlace()).url);
    await setClaims(store, [{ ...REMOTE, machine: await machineId(), pid: process.ppid }]);
    const onWait = vi.fn();
    await claim(store, ONLY, { onWait, leaseMs: 150 });
    expect(onWait).toHaveBeenCalledTimes(1);
  });

  it('waits, saying so, for a silent holder on another machine', async () => {
    const store = await open((await makePlace()).url);
    await setClaims(store, [REMOTE]);
    const onWait = vi.fn();
    const start = performance.now();
    await claim(store, ONLY, { onWait, leaseMs: 300 });
    expect(performance.now() - start).toBeGreaterThan(280);
    expect(onWait.mock.calls).toEqual([[expect.stringContaining('process 1 on attic holds shard 0 of 1')]]);
  });

  it('refuses when a holder on another machine renews', async () => {
    const store = await open((await makePlace()).url);
    await setClaims(store, [REMOTE]);
    const onWait = () => void setClaims(store, [{ ...REMOTE, renewedAt: 2 }]);
    await expect(claim(store, ONLY, { onWait, leaseMs: 3000 })).rejects.toThrow(ShardsTakenError);
  });

  it('stops waiting when told to', async () => {
    const store = await open((await makePlace()).url);
    await setClaims(store, [REMOTE]);
    const stop = new AbortController();
    await expect(claim(store, ONLY, { onWait: () => stop.abort(), signal: stop.signal })).rejects.toThrow(
      /abort/,
    );
    expect(await readClaims(store)).toEqual([REMOTE]);
  });

  it('keeps a claim through an outage longer than its lease', async () => {
    const place = await makePlace();
    const [store, observer] = [await openHasty(place.url), await open(place.url)];
    const onLost = vi.fn();
    await vi.waitFor(() => claim(store, ONLY, { onLost, leaseMs: 100 }), 20_000);
    const mend = await place.jam();
    await expect(setClaims(store, [])).rejects.toThrow(/locked|in time/);
    await mend();
    const mendedAt = Date.now();
    await expect.poll(async () => (await readClaims(observer))[0].renewedAt).toBeGreaterThan(mendedAt);
    expect(onLost).not.toHaveBeenCalled();
  });

  it('writes its claim again if the store loses or damages it', async () => {
    const place = await makePlace();
    const store = await open(place.url);
    const onLost = vi.fn();
    await claim(store, ONLY, { onLost, leaseMs: 100 });
    await setClaims(store, []);
    await expect.poll(() => readClaims(store)).toHaveLength(1);
    await place.setRaw('shard-claims:all', 'rubbish');
    await expect.poll(() => readClaims(store)).toHaveLength(1);
    expect(onLost).not.toHaveBeenCalled();
  });

  it('reports a claim that was taken, and leaves the new holder alone', async () => {
    const store = await open((await makePlace()).url);
    const onLost = vi.fn();
    const held = await claim(store, ONLY, { onLost, leaseMs: 100 });
    await setClaims(store, [REMOTE]);
    await expect.poll(() => onLost.mock.calls).toEqual([[expect.any(ShardsTakenError)]]);
    await held.release();
    expect(await readClaims(store)).toEqual([REMOTE]);
  });
});
