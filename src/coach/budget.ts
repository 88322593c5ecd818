/** How hard to think: for a time, or a fixed number of player moves ahead, which is deterministic. */
export type SearchLimit = { readonly budgetMs: number } | { readonly depth: number };

/** The time that a hint searches for. */
export const HINT_LIMIT: SearchLimit = { budgetMs: 50 };

export const MAX_DEPTH = 32;

/** Work is counted in cells looked at. The clock is read after this much, about a tenth of a millisecond. */
const CLOCK_INTERVAL = 16_384;

/** Tells a search when to stop deepening, and when to abandon the pass that it is in. */
export class Budget {
  readonly maxDepth: number;
  /** Once true, what the current pass returns means nothing. */
  exhausted = false;
  private readonly deadline: number;
  private readonly maxWork: number;
  private work = 0;
  private nextCheck = 0;

  constructor(limit: SearchLimit, maxWork = Infinity) {
    if ('depth' in limit ? !Number.isInteger(limit.depth) || limit.depth < 1 : !(limit.budgetMs >= 0)) {
      throw new RangeError(`a search needs a whole depth from 1, or a time from 0: ${JSON.stringify(limit)}`);
    }
    this.maxDepth = 'depth' in limit ? Math.min(limit.depth, MAX_DEPTH) : MAX_DEPTH;
    this.deadline = 'depth' in limit ? Infinity : performance.now() + limit.budgetMs;
    this.maxWork = maxWork;
  }

  spend(work: number): void {
    this.work += work;
    if (this.work >= this.nextCheck) {
      this.exhausted = this.work > this.maxWork || performance.now() >= this.deadline;
      this.nextCheck = this.exhausted ? Infinity : this.work + CLOCK_INTERVAL;
    }
  }
}
