import { DISPLAY, type Placement } from '../../store/records/display.js';
import { GAME, type Game, playingIndex } from '../../store/records/game.js';
import { unlessDamaged } from '../damage.js';
import type { World } from '../world.js';

const PAGE_SIZE = 8;

export interface GameList {
  readonly total: number;
  /** From 0, and within `pages` whatever was asked for. */
  readonly page: number;
  readonly pages: number;
  readonly rows: readonly { game: Game; placement: Placement | null }[];
}

/** A server's games in progress, newest first. */
export async function listGames({ store }: World, scope: string, wantedPage: number): Promise<GameList> {
  const total = await store.count(playingIndex(scope));
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(pages - 1, Math.max(0, Math.trunc(wantedPage) || 0));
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
