import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { StoreUnavailableError } from '../../src/store/errors.js';
import { describeWithRedis } from '../support/redis.js';
import {
  counter,
  HASTY,
  increment,
  note,
  onEachStore,
  open,
  openHasty,
  redisPlace,
  save,
  sqlitePlace,
  tempFolder,
  times,
} from './support.js';

function expectRecovery(store) {
  return expect.poll(() => increment(store, 'recovery')).toBeGreaterThan(0);
}

/** A network between the store and Redis, which can lose replies, hold requests back, or lead elsewhere. */
async function startRelay(redis) {
  const links = [];
  const relay = { holdsCommits: false, cutsCommits: false, release: undefined, port: redis.port };
  const server = createServer((client) => {
    const upstream = connect(relay.port, '127.0.0.1');
    links.push(client, upstream);
    let held;
    let cut = false;
    client.on('data', (data) => {
      const isCommit = data.includes('"expires"');
      cut ||= isCommit && relay.cutsCommits;
      if (isCommit && relay.holdsCommits && !held) {
        held = [];
        relay.release = () => {
          upstream.write(Buffer.concat(held));
          return once(upstream, 'data');
        };
      }
      if (held) held.push(data);
      else upstream.write(data);
    });
    upstream.on('data', (data) => (cut ? client.destroy() : client.write(data)));
    for (const socket of [client, upstream]) socket.on('error', () => {});
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    for (const socket of links) socket.destroy();
    server.close();
  });
  return Object.assign(relay, { url: `redis://127.0.0.1:${server.address().port}` });
}

onEachStore('a store that is locked or frozen', (makePlace) => {
  it('saves a write that had to wait, with the event loop free', async () => {
    const place = await makePlace();
    const store = await open(place.url);
    const mend = await place.jam();
    const saved = increment(store, 'a');
    expect(await Promise.race([saved, sleep(200, 'waiting')])).toBe('waiting');
    await mend();
    expect(await saved).toBe(1);
  });

  it('gives up at the deadline, writes nothing later, and recovers', async () => {
    const place = await makePlace();
    const store = await openHasty(place.url);
    await expectRecovery(store);
    let mend;
    const stalled = store.transact(async (tx) => {
      tx.put(counter, 'a', { n: 1 });
      mend = await place.jam();
    });
    await expect(stalled).rejects.toThrow(StoreUnavailableError);
    const others = await Promise.allSettled(times(50, () => increment(store, 'a')));
    expect(new Set(others.map(({ reason }) => reason?.name))).toEqual(new Set(['StoreUnavailableError']));
    await mend();
    await expectRecovery(store);
    expect(await place.getRaw('counter:a')).toBeUndefined();
  });
});

onEachStore('a store that is full', (makePlace) => {
  it('fails a ping with the cause, and a ping that passes leaves nothing behind', async () => {
    const place = await makePlace();
    const store = await open(place.url);
    const mend = await place.fill();
    await expect(store.ping()).rejects.toThrow(/disk is full|maxmemory/);
    await mend();
    await store.ping();
    expect(await place.getRaw('ping')).toBeUndefined();
  });

  it('fails doctor, which names the cause', async () => {
    const place = await makePlace();
    await open(place.url);
    await place.fill();
    const main = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
    // With no token, doctor asks nothing of Discord.
    const options = { cwd: tempFolder(), env: { PATH: process.env.PATH, STORE_URL: place.url } };
    const { stdout } = await promisify(execFile)(process.execPath, [main, 'doctor'], options).catch((e) => e);
    expect(stdout).toMatch(/^FAIL .*(disk is full|maxmemory)/m);
  });
});

describe('SQLite', () => {
  it('answers reads while another process holds the write lock', async () => {
    const place = await sqlitePlace();
    const store = await open(place.url);
    await increment(store, 'a');
    await place.jam();
    expect(await store.get(counter, 'a')).toEqual({ n: 1 });
  });

  it('never reads a broken table as no record', async () => {
    const { url, database } = await sqlitePlace();
    const store = await open(url);
    await increment(store, 'a');
    database.exec('ALTER TABLE keyv RENAME TO elsewhere');
    await expect(store.get(counter, 'a')).rejects.toThrow(StoreUnavailableError);
    await expect(store.ping()).rejects.toThrow(StoreUnavailableError);
    database.exec('ALTER TABLE elsewhere RENAME TO keyv');
    expect(await increment(store, 'a')).toBe(2);
  });

  it('answers the question asked, not the one that failed before it', async () => {
    const query = (await sqlitePlace()).database.json('SELECT json(?)');
    expect(() => query('{')).toThrow('malformed');
    expect(query('[1]')).toEqual([1]);
  });

  // A limit on file size is the one full disk that needs no privileges.
  it.skipIf(process.platform === 'win32')(
    'refuses what a full disk cannot hold, and fails pings once moves fail',
    async () => {
      const { url } = await sqlitePlace();
      const code = `
      const { openStore } = await import('${new URL('../../dist/store/open.js', import.meta.url).href}');
      const { z } = await import('zod');
      const note = { name: 'note', version: 1, schema: z.string() };
      const store = await openStore(process.argv[1], { timeoutMs: 50000 });
      for (const [id, length] of [['before', 1], ['large', 1e6], ['huge', 1e7], ['after', 1]]) {
        const saved = store.transact(async (tx) => tx.put(note, id, 'x'.repeat(length)));
        console.log(await saved.then(() => 'saved', (error) => error.name), (await store.get(note, id))?.length);
      }
      const add = (id) => store.transact(async (tx) => tx.put(note, String(id), 'x'.repeat(1000)));
      await store.ping();
      for (let id = 0; await add(id).then(() => true, () => false); id++);
      console.log(await store.ping().catch((error) => error.name));`;
      const node = [process.execPath, '--input-type=module', '-e', code, url];
      const output = await promisify(execFile)('sh', ['-c', 'ulimit -f 500; exec "$@"', 'sh', ...node]);
      const refused = 'StoreUnavailableError undefined';
      expect(output).toEqual({
        stdout: `saved 1\n${refused}\n${refused}\nsaved 1\nStoreUnavailableError\n`,
        stderr: '',
      });
    },
  );
});

describeWithRedis('faults of Redis', () => {
  it.each(['kill', 'freeze'])(
    'fails every operation after a %s, and has lost nothing after a restart',
    async (fault) => {
      const { url, redis } = await redisPlace();
      await increment(await open(url), 'a');
      const store = await openHasty(url);
      await redis[fault]();
      const outcomes = await Promise.allSettled([
        store.get(counter, 'a'),
        increment(store, 'a'),
        store.range('a', { limit: 1 }),
        store.count('a'),
        store.rank('a', counter, 'a'),
        store.ping(),
        open(url, HASTY),
      ]);
      expect(outcomes.map(({ reason }) => reason?.name)).toEqual(times(7, () => 'StoreUnavailableError'));
      await redis.restart();
      await expectRecovery(store);
      expect(await store.get(counter, 'a')).toEqual({ n: 1 });
    },
  );

  it('rides out a restart', async () => {
    const { url, redis } = await redisPlace();
    const store = await open(url);
    await increment(store, 'a');
    await redis.kill();
    const saved = increment(store, 'a');
    await redis.restart();
    expect(await saved).toBe(2);
  });

  it('refuses a commit whole when it is full, and still reads', async () => {
    const { url, redis } = await redisPlace();
    const store = await open(url);
    await increment(store, 'a');
    await redis.command('CONFIG', 'SET', 'maxmemory', '1');
    await expect(increment(store, 'a')).rejects.toMatchObject({
      name: 'StoreUnavailableError',
      message: expect.stringContaining('OOM'),
    });
    expect(await store.get(counter, 'a')).toEqual({ n: 1 });
    await redis.command('CONFIG', 'SET', 'maxmemory', '0');
    expect(await increment(store, 'a')).toBe(2);
  });

  it('names a read-only Redis, and follows its address to the new primary', async () => {
    const [old, next] = [await redisPlace(), await redisPlace()];
    const relay = await startRelay(old.redis);
    const store = await open(relay.url);
    await increment(store, 'a');
    await next.setRaw('counter:a', await old.getRaw('counter:a'));
    await old.redis.command('REPLICAOF', '127.0.0.1', `${next.redis.port}`);
    await expect(store.ping()).rejects.toThrow('read only replica');
    await expect(increment(store, 'a')).rejects.toThrow('read only replica');
    relay.port = next.redis.port;
    // A connection is kept for its first tenth of a second.
    await sleep(150);
    expect(await increment(store, 'a')).toBe(2);
    expect(await next.getRaw('counter:a')).toContain('"n":2');
  });

  it('does not run a commit again when its reply is lost', async () => {
    const relay = await startRelay((await redisPlace()).redis);
    const store = await open(relay.url);
    await increment(store, 'a');
    relay.cutsCommits = true;
    await expect(increment(store, 'a')).rejects.toThrow(StoreUnavailableError);
    relay.cutsCommits = false;
    expect(await store.get(counter, 'a')).toEqual({ n: 2 });
  });

  it('leaves a silent connection, whose late commit then changes nothing, even unguarded', async () => {
    const relay = await startRelay((await redisPlace()).redis);
    const store = await openHasty(relay.url);
    await expectRecovery(store);
    relay.holdsCommits = true;
    await expect(store.transact(async (tx) => tx.delete(note, 'a'))).rejects.toThrow(StoreUnavailableError);
    relay.holdsCommits = false;
    await expect.poll(() => save(store, note, 'a', { text: 'newer' }).then(() => 'saved')).toBe('saved');
    await relay.release();
    expect(await store.get(note, 'a')).toEqual({ text: 'newer' });
  });
});
