import type { Grid } from '../../engine/grid.js';
import { MAX_RANK, rankOf } from './bitboard.js';

/** The network knows boards up to this rank best. */
const FAMILIAR_RANK = 13;
/** A missing tile below this rank will soon appear, so the board is not downgraded across it. */
const LOWEST_GAP = 7;

/** True for a 4×4 board of 2, 4, 8 and so on. Play never changes the answer from true to false. */
export function needsWeights(grid: Grid): boolean {
  return grid.length === 16 && grid.every((tile) => tile === 0 || (tile >= 2 && tile === 2 ** rankOf(tile)));
}

/**
 * The board as the network sees it, or null if its tiles span too much for that. Halving every tile
 * above a missing value keeps the same moves and merges, and turns a rare board into a familiar one.
 */
export function downgrade(grid: Grid): [top: number, bottom: number] | null {
  let ranks = grid.map(rankOf);
  let highest = Math.max(...ranks);
  let gap = highest - 1;
  while (highest > FAMILIAR_RANK && gap >= (highest >= MAX_RANK ? 1 : LOWEST_GAP)) {
    if (!ranks.includes(gap)) {
      ranks = ranks.map((rank) => (rank > gap ? rank - 1 : rank));
      highest--;
    }
    gap--;
  }
  // Two tiles of the top rank would merge into one that four bits cannot hold.
  const fits = highest <= MAX_RANK && ranks.indexOf(MAX_RANK) === ranks.lastIndexOf(MAX_RANK);
  return fits ? [pack(ranks.slice(0, 8)), pack(ranks.slice(8))] : null;
}

function pack(ranks: readonly number[]): number {
  return ranks.reduce((word, rank, cell) => word | (rank << (4 * cell)), 0);
}
