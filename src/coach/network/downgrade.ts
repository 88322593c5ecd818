import { type Grid, tileSum } from '../../engine/grid.js';
import { MAX_RANK, rankOf } from './bitboard.js';

/** The network knows boards up to this rank best. */
const FAMILIAR_RANK = 13;
/** A missing tile below this rank will soon appear, so the board is not downgraded across it. */
const LOWEST_GAP = 7;

/** The endgame begins when the tiles add up to 1,024 less than 32768, and lasts until they have merged. */
const ENDGAME = { lowestGap: 10, topRank: 14, leastSum: 31_744, mostSum: 33_792 };

/** A board as a network sees it. */
export interface Downgraded {
  readonly top: number;
  readonly bottom: number;
  readonly network: 'main' | 'endgame';
}

/** True for a 4×4 board of 2, 4, 8 and so on. Play never changes the answer from true to false. */
export function needsWeights(grid: Grid): boolean {
  return grid.length === 16 && grid.every((tile) => tile === 0 || (tile >= 2 && tile === 2 ** rankOf(tile)));
}

/**
 * Null if the tiles span too much for a network. Halving every tile above a missing value keeps the same
 * moves and merges, and turns a rare board into a familiar one.
 */
export function downgrade(grid: Grid): Downgraded | null {
  const ranks = grid.map(rankOf);

  const familiar = closeGaps(closeGaps(ranks, MAX_RANK - 1, 1), FAMILIAR_RANK, LOWEST_GAP);
  // Two tiles of the top rank would merge into one that four bits cannot hold.
  const fits =
    Math.max(...familiar) <= MAX_RANK && familiar.indexOf(MAX_RANK) === familiar.lastIndexOf(MAX_RANK);
  return fits ? packed(familiar, 'main') : null;
}

/** Closes missing ranks, highest first and down to `lowestGap`, until no rank is above `topRank`. */
function closeGaps(given: readonly number[], topRank: number, lowestGap: number): readonly number[] {
  let ranks = given;
  let highest = Math.max(...ranks);
  for (let gap = highest - 1; highest > topRank && gap >= lowestGap; gap--) {
    if (!ranks.includes(gap)) {
      ranks = ranks.map((rank) => (rank > gap ? rank - 1 : rank));
      highest--;
    }
  }
  return ranks;
}

/** False if neither this grid nor any that led to it is an endgame. */
export function mayNeedEndgame(grid: Grid): boolean {
  return tileSum(grid) >= ENDGAME.leastSum;
}

/** The board for the endgame's network, or null if it is no endgame. */
export function asEndgame(grid: Grid): Downgraded | null {
  const ranks = closeGaps(grid.map(rankOf), ENDGAME.topRank, ENDGAME.lowestGap);
  if (Math.max(...ranks) !== ENDGAME.topRank) return null;
  const sum = ranks.reduce((total, rank) => (rank === 0 ? total : total + 2 ** rank), 0);
  return sum >= ENDGAME.leastSum && sum <= ENDGAME.mostSum ? packed(ranks, 'endgame') : null;
}

function packed(ranks: readonly number[], network: Downgraded['network']): Downgraded {
  const wordOf = (cells: readonly number[]): number =>
    cells.reduce((word, rank, cell) => word | (rank << (4 * cell)), 0);
  return { top: wordOf(ranks.slice(0, 8)), bottom: wordOf(ranks.slice(8)), network };
}
