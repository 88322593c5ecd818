import { type Grid, sideOf } from '../engine/grid.js';
import { KEYS, type Key } from '../engine/moves.js';
import { type Cells, countEmpty, slideInto } from './general/board.js';
import type { Spawn } from './odds.js';

/** How many moves ahead the risk is worked out; a crowded large board would take too long. */
export function riskHorizon(grid: Grid): number {
  return grid.length <= 64 ? 3 : 1;
}

/** The exact chance that the game is over within `horizon` moves, this key included, playing only to survive. */
export function riskOf(grid: Grid, key: Key, odds: readonly Spawn[], horizon = riskHorizon(grid)): number {
  const side = sideOf(grid);

  function afterMove(from: Cells, move: number, moves: number): number {
    const board = new Float64Array(from.length);
    if (!slideInto(from, board, side, move)) return 1;
    const empty = countEmpty(board);
    // A move fills one cell at most.
    if (empty > moves) return 0;
    let sum = 0;
    for (let cell = board.indexOf(0); cell >= 0; cell = board.indexOf(0, cell + 1)) {
      for (const { tile, chance } of odds) {
        board[cell] = tile;
        sum += chance * safest(board, moves - 1);
      }
      board[cell] = 0;
    }
    return sum / empty;
  }

  function safest(board: Cells, moves: number): number {
    let least = 1;
    for (let move = 0; move < 4 && least > 0; move++) {
      least = Math.min(least, afterMove(board, move, moves));
    }
    return least;
  }

  return afterMove(new Float64Array(grid), KEYS.indexOf(key), horizon);
}
