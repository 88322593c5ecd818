import type { Board } from './board.js';

const TURN_WEIGHT = +(process.env.TURN ?? 1);
const CROWD_WEIGHT = +(process.env.CROWD ?? 1);

/**
 * How badly a board is arranged, from 0 up, whatever its scale: neighbours of unlike size, lines that
 * both rise and fall, and full cells.
 */
export function disorder(board: Board, side: number): number {
  let steps = 0;
  let turns = 0;
  let mass = 0;
  let tiles = 0;
  for (let line = 0; line < side; line++) {
    let left = Math.abs(board[line * side] ?? 0);
    let above = Math.abs(board[line] ?? 0);
    const rowStart = left;
    const columnStart = above;
    let rowSteps = 0;
    let columnSteps = 0;
    for (let along = 0; along < side; along++) {
      const inRow = Math.abs(board[line * side + along] ?? 0);
      const inColumn = Math.abs(board[along * side + line] ?? 0);
      rowSteps += Math.abs(inRow - left);
      columnSteps += Math.abs(inColumn - above);
      left = inRow;
      above = inColumn;
      mass += inRow;
      tiles += inRow === 0 ? 0 : 1;
    }
    steps += rowSteps + columnSteps;
    // A line that only rises or only falls travels no further than from its first tile to its last.
    turns += rowSteps - Math.abs(left - rowStart) + columnSteps - Math.abs(above - columnStart);
  }
  return (steps + TURN_WEIGHT * turns) / mass + (CROWD_WEIGHT * tiles) / board.length;
}
