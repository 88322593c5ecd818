import { type Grid, sideOf, tileSum } from '../../engine/grid.js';
import type { Budget } from '../budget.js';
import type { Search } from '../deepen.js';
import { setGuess, takeBestGuess } from '../guesses.js';
import { forgetAll, recall, remember } from '../memo.js';
import type { Spawn } from '../odds.js';
import { type Cells, countEmpty, hashOf, slideInto } from './board.js';
import { disorder } from './disorder.js';

/** After the first move, a move is searched only if it looks within this much disorder of the best found. */
const MARGIN = 0.4;

/** In a game that is lost whatever is played, this puts the move that lasts longest first. */
const MOVE_SURVIVED = 1e-9;

/** A hint works harder as the pressure rises, up to that of seven different tiles on 3×3. */
const WORK = { least: 20_000, most: 200_000 };
const HIGH_PRESSURE = 0.7;

/** Spawns are tried in every empty cell of a small board, and in an even sample on a larger one. */
function spawnCellsFor(side: number): number {
  return Math.max(2, Math.floor(144 / (side * side)));
}

/** How much disorder matters: hardly at all until the different tiles take up much of the board. */
function pressureOn(grid: Grid): number {
  const share = new Set(grid).add(0).size / grid.length;
  return share * share * share;
}

/** Expectimax for any side and any integers. Values run from 0, a finished game, to 1, a safe one. */
export class GeneralSearch implements Search {
  readonly moves: number[];
  readonly leastValue = 0.02;
  private readonly root: Cells;
  /** The board that each remaining depth works on. */
  private readonly boards: Cells[] = [];
  private readonly side: number;
  private readonly spawnCells: number;
  private readonly pressure: number;
  private readonly scale: number;

  constructor(
    grid: Grid,
    private readonly odds: readonly Spawn[],
    private readonly budget: Budget,
  ) {
    this.root = new Float64Array(grid);
    this.side = sideOf(grid);
    this.spawnCells = spawnCellsFor(this.side);
    this.pressure = pressureOn(grid);
    this.scale = Math.sqrt(tileSum(grid));
    this.moves = [0, 1, 2, 3].filter((move) => slideInto(this.root, this.boardAt(1), this.side, move));
    forgetAll();
  }

  deservedWork(): number {
    return WORK.least + (WORK.most - WORK.least) * Math.min(1, this.pressure / HIGH_PRESSURE);
  }

  valueAt(move: number, depth: number): number {
    return this.afterMove(this.root, move, depth);
  }

  private boardAt(depth: number): Cells {
    while (this.boards.length < depth) {
      this.boards.push(new Float64Array(this.root.length));
    }
    return this.boards[depth - 1] ?? this.root;
  }

  /** A blocked move is worth 0, so a board with no other is too. */
  private afterMove(from: Cells, move: number, depth: number): number {
    const board = this.boardAt(depth);
    this.budget.spend(board.length);
    if (!slideInto(from, board, this.side, move)) return 0;
    if (depth === 1) return 1 / (1 + (this.pressure * disorder(board, this.side)) / this.scale);
    const high = hashOf(board, 0x9e3779b1 | 0);
    const low = hashOf(board, 0x27d4eb2f);
    let value = recall(high, low, depth);
    if (value < 0) {
      value = MOVE_SURVIVED + this.afterSpawn(board, depth - 1);
      remember(high, low, depth, value);
    }
    return value;
  }

  private afterSpawn(board: Cells, depth: number): number {
    const empty = countEmpty(board);
    const tried = Math.min(empty, this.spawnCells);
    let sum = 0;
    let credit = empty >>> 1;
    for (let cell = 0; cell < board.length; cell++) {
      credit += board[cell] === 0 ? tried : 0;
      if (credit >= empty) {
        credit -= empty;
        for (const { tile, chance } of this.odds) {
          board[cell] = tile;
          // A rare tile gets less depth.
          sum += chance * this.bestMove(board, chance < 0.5 ? Math.max(1, depth - 2) : depth);
        }
        board[cell] = 0;
      }
    }
    return sum / tried;
  }

  private bestMove(board: Cells, depth: number): number {
    let best = 0;
    for (let move = 0; move < 4; move++) {
      const guess = this.afterMove(board, move, 1);
      setGuess(depth, move, guess);
      best = Math.max(best, guess);
    }
    if (depth === 1) return best;
    best = 0;
    for (
      let move = takeBestGuess(depth, 0);
      move >= 0;
      move = takeBestGuess(depth, 1 / (1 / best + MARGIN * this.pressure))
    ) {
      best = Math.max(best, this.afterMove(board, move, depth));
    }
    return best;
  }
}
