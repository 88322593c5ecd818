import { DISPLAY, type Placement } from '../../store/records/display.js';
import { GAME, type Game, playingIndex } from '../../store/records/game.js';
import { unlessDamaged } from '../damage.js';
import { type Page, pageOf } from '../pages.js';
import type { World } from '../world.js';

const PAGE_SIZE = 8;

export interface GameList extends Page {
  readonly rows: readonly { game: Game; placement: Placement | null }[];
}

/** A server's games in progress, newest first. */
export async function listGames({ store }: World, scope: string, wantedPage: number): Promise<GameList> {
  const { total, page, pages } = pageOf(await store.count(playingIndex(scope)), PAGE_SIZE, wantedPage);
  const hits = await store.range(playingIndex(scope), {
    descending: true,
    offset: page * PAGE_SIZE,
    limit: PAGE_SIZE,
  });
  const rows = [];
  for (const { id } of hits) {
    const game = await unlessDamaged(store.get(GAME, id));
    if (game) rows.push({ game, placement: (await unlessDamaged(store.get(DISPLAY, id)))?.current ?? null });
  }
  return { total, page, pages, rows };
}
