import type AsyncLock from 'async-lock';
import type { Job } from '../store/records/job.js';
import type { Store } from '../store/store.js';
import type { Workers } from '../workers/pool.js';
import type { FrontEnd } from './front-end.js';
import type { Mode } from './modes/mode.js';
import type { PersonalData } from './privacy/personal-data.js';
import type { RateLimits } from './rates.js';

export interface Clock {
  now(): number;
}

/** A person in one server, or in their direct messages. */
export interface Member {
  readonly scope: string;
  readonly userId: string;
}

/** Does a stored job. It runs at least once, and again later if it throws. */
export type JobHandler = (service: GameService, job: Job) => Promise<void>;

/** What every function of the game service is given. `createGameService` makes one. */
export interface GameService {
  readonly store: Store;
  readonly clock: Clock;
  readonly workers: Workers;
  readonly limits: RateLimits;
  /** A queue for each member and each game, which keeps their changes in arrival order. */
  readonly queues: AsyncLock;
  /** How many actions are in members' queues. */
  waiting: number;
  readonly modes: ReadonlyMap<string, Mode>;
  readonly jobs: ReadonlyMap<string, JobHandler>;
  readonly personalData: readonly PersonalData[];
  /** A front end subscribes by adding itself. */
  readonly frontEnds: Set<FrontEnd>;
}
