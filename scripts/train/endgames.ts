import { bestKey } from '../../src/coach/analyse.js';
import { has32768 } from '../../src/coach/network/bitboard.js';
import { asEndgame } from '../../src/coach/network/downgrade.js';
import { type Tables, TablesBuilder } from '../../src/coach/network/sparse.js';
import { emptyGrid, type Grid } from '../../src/engine/grid.js';
import { slide } from '../../src/engine/moves.js';
import { step } from '../../src/engine/play.js';
import type { Random } from '../../src/engine/random.js';
import { RULE_SETS } from '../../src/engine/rules.js';
import type { Learner } from './learner.js';
import type { Board } from './self-play.js';

const TRIES_A_GAME = 8;

/** Nothing is to come once 32768 is made, since the endgame is over. */
export function endgameLearner({ value, learn }: Learner): Learner {
  return {
    value: (top, bottom) => (has32768(top, bottom) ? 0 : value(top, bottom)),
    learn: (top, bottom, target) => (has32768(top, bottom) ? 0 : learn(top, bottom, target)),
  };
}

/** Boards, just slid, on which the main network has made the endgame's five large tiles. */
export function findEndgames(main: Tables, random: Random, count: number): Board[] {
  // An endgame network with no weights is never hopeful, so the main one plays on.
  const weights = { main, endgame: new TablesBuilder().finish() };

  /** The first board after a slide that `isWanted`, or null if the game ends first. */
  function playUntil(from: Grid, depth: number, isWanted: (grid: Grid) => boolean): Grid | null {
    for (let grid: Grid | undefined = from; grid; ) {
      const key = bestKey(grid, 'original', { depth }, weights);
      if (key === null) return null;
      const slid = slide(grid, key);
      if (slid.gained >= 1024 && isWanted(slid.grid)) return slid.grid;
      grid = step(grid, key, RULE_SETS.original, random)?.grid;
    }
    return null;
  }

  const found: Board[] = [];
  while (found.length < count) {
    // Downgrading makes 16384, 8192 and 4096 look like these, so doubling them skips half of a game.
    const half = playUntil(emptyGrid(4).with(0, 2), 1, (grid) =>
      [8192, 4096, 2048].every((tile) => grid.includes(tile)),
    );
    for (let tries = 0; half !== null && tries < TRIES_A_GAME; tries++) {
      const late = half.map((tile) => (tile >= 2048 ? 2 * tile : tile));
      const grid = playUntil(late, 2, (it) =>
        [16384, 8192, 4096, 2048, 1024].every((tile) => it.includes(tile)),
      );
      const board = grid && asEndgame(grid);
      if (board) found.push([board.top, board.bottom]);
    }
  }
  return found;
}
