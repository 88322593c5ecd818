/** How hard to think: as hard as a hint does, or a fixed number of player moves ahead. Neither reads a clock. */
export type SearchLimit = 'hint' | { readonly depth: number };

/** Hints and reviews both search with this, so they agree, and do so on every machine. */
export const HINT_LIMIT: SearchLimit = 'hint';

export const MAX_DEPTH = 32;

/** Counts a search's work, in cells looked at, and says when to stop deepening. */
export class Budget {
  private work = 0;

  constructor(private readonly limit: SearchLimit) {
    if (limit !== 'hint' && !(Number.isInteger(limit.depth) && limit.depth >= 1)) {
      throw new RangeError(`a search needs a whole depth from 1, not ${limit.depth}`);
    }
  }

  spend(work: number): void {
    this.work += work;
  }

  /** Whether to start a pass at this depth. Depth 2 is the first that can see the game end. */
  allows(depth: number, deservedWork: number): boolean {
    if (depth > MAX_DEPTH) return false;
    return this.limit === 'hint' ? depth <= 2 || this.work < deservedWork : depth <= this.limit.depth;
  }
}
