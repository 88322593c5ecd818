import { setTimeout as sleep } from 'node:timers/promises';
import AsyncLock from 'async-lock';
import type { Client } from 'discord.js';
import { JobRunner } from '../games/job-runner.js';
import { Membership } from '../games/privacy/membership.js';
import { SECOND } from '../games/time.js';
import type { Clock, World } from '../games/world.js';
import { scopeOf } from '../store/records/common.js';
import type { Shards } from '../store/shard-claims.js';
import type { Store } from '../store/store.js';
import { AccessChanges } from './access-changes.js';
import { reportFault } from './faults.js';
import type { Feature, Services } from './feature.js';
import { canEditIn, listen, shardOf } from './gateway.js';
import { Presenter } from './presenter/presenter.js';
import { Router } from './router.js';

const MAX_WAITING_FOR_ONE_GAME = 1000;
const SHUTDOWN_GRACE = 8 * SECOND;

export interface AppParts extends Omit<Services, 'world' | 'presenter'> {
  readonly features: readonly Feature[];
  readonly client: Client;
  readonly botId: string;
  readonly shards: Shards;
  readonly store: Store;
  readonly clock: Clock;
}

/** Puts the features to work on a client's events. Returns how to stop, which first finishes what is under way. */
export function runApp(parts: AppParts): () => Promise<void> {
  const { features, client, botId, shards, store, clock, ...tools } = parts;
  const merged = <T>(pick: (feature: Feature) => Partial<Record<string, T>> | undefined): Record<string, T> =>
    Object.assign({}, ...features.map(pick)) as Record<string, T>;
  const world: World = {
    store,
    clock,
    modes: merged(({ modes }) => modes),
    locks: new AsyncLock({ maxPending: MAX_WAITING_FOR_ONE_GAME }),
    // Another shard's sweep finds its own: two writers of one message would overtake each other.
    onStale: (subjectId, committed) => {
      if (owns(scopeOf(subjectId))) presenter.refresh(subjectId, committed);
    },
  };
  const presenter = new Presenter({ ...tools, world, views: merged(({ views }) => views) });
  const services: Services = { ...tools, world, presenter };
  const owns = (scope: string): boolean => shards.ids.includes(shardOf(scope, shards.count));
  const jobHandlers = merged(({ jobs }) => jobs);
  const jobs = new JobRunner(world, {
    run: (job) =>
      jobHandlers[job.type]?.(job, services) ?? Promise.reject(new Error(`no job is named ${job.type}`)),
    ownsScope: owns,
    onFault: (error, jobId) => reportFault(services, error, jobId),
  });
  const commands = byName(features.flatMap((feature) => feature.commands ?? []));
  const controls = byName(features.flatMap((feature) => feature.controls ?? []));
  const router = new Router({ commands, controls }, services, botId);

  const membership = new Membership(world, (guildId) => shardOf(guildId, shards.count));
  const accessChanges = new AccessChanges(clock);
  const stopListening = listen(
    client,
    {
      onInteraction: (interaction) => router.onInteraction(interaction),
      onReaction: (reaction) => router.onReaction(reaction),
      onAccessChange: (guildId) => accessChanges.note(guildId),
      membership,
    },
    (error) => reportFault(services, error, 'reading an event'),
  );

  const stopping = new AbortController();
  const repeat = async (interval: number, name: string, work: () => Promise<void>): Promise<void> => {
    for (let wait = 0; await sleep(wait, true, { signal: stopping.signal }).catch(() => false); ) {
      wait = interval;
      await work().catch((error: unknown) => {
        if (!stopping.signal.aborted) reportFault(services, error, name);
        wait = 3 * interval;
      });
    }
  };
  const loops = [
    repeat(SECOND / 2, 'starting jobs', () => jobs.startDueJobs()),
    repeat(2 * SECOND, 'looking for unshown changes', () => presenter.sweep(owns)),
    repeat(SECOND, 'following joins and removals', () => membership.settle()),
    repeat(SECOND, 'retrying forbidden edits', () =>
      accessChanges.review((guildId) =>
        presenter.retryForbidden(guildId, (channelId, withFiles) => canEditIn(client, channelId, withFiles)),
      ),
    ),
  ];

  return async () => {
    stopListening();
    stopping.abort();
    const finishing = Promise.all([router.idle(), jobs.stop(), ...loops]).then(() => presenter.stop());
    // A long review is cut short while there is still time to tell its player.
    const cutShort = setTimeout(() => void tools.workers.close(), SHUTDOWN_GRACE / 2);
    await Promise.race([finishing, sleep(SHUTDOWN_GRACE, undefined, { ref: false })]);
    clearTimeout(cutShort);
    void presenter.stop();
  };
}

function byName<T extends { name: string }>(routes: readonly T[]): Map<string, T> {
  const table = new Map<string, T>();
  for (const route of routes) {
    if (table.has(route.name)) throw new Error(`two routes are named ${route.name}`);
    table.set(route.name, route);
  }
  return table;
}
