import type { IndexHit, Range, Store } from '../store/store.js';

const PAGE = 200;

/** Every hit of an index, a page at a time. Entries may be added or removed on the way. */
export async function* walk(
  store: Store,
  index: string,
  bounds: Pick<Range, 'min' | 'max' | 'descending'> = {},
): AsyncGenerator<IndexHit> {
  let after: IndexHit | undefined;
  do {
    const hits = await store.range(index, { ...bounds, limit: PAGE, ...(after && { after }) });
    yield* hits;
    after = hits[PAGE - 1];
  } while (after);
}
