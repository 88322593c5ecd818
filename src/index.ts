export {
  checkLost,
  checkWon,
  copyGrid,
  createGrid,
  gridEqual,
  pushDown,
  pushLeft,
  pushRight,
  pushUp,
} from './engine/boxed.js';
export { type Grid, printGrid, rotateAntiClock, twodToOned } from './engine/grid.js';
export { gameOver, procNum } from './engine/moves.js';
export { type Placement, TetrominoBoard } from './engine/tetris/board.js';
export { Tetromino, type TetrominoType } from './engine/tetris/tetromino.js';
export { printBoxedGrid } from './render/box.js';
