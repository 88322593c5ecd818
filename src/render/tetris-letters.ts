import type { TetrominoBoard } from '../engine/tetris/board.js';

/** The board from the top down, each cell its piece's letter or a dot. Every line ends in a newline. */
export function tetrisLetters(board: TetrominoBoard): string {
  const row = (y: number): string =>
    Array.from({ length: board.width }, (_, x) => board.pieceAt(x, y)?.type ?? '.').join(' ');
  return Array.from({ length: board.height }, (_, fromTop) => `${row(board.height - 1 - fromTop)}\n`).join(
    '',
  );
}
