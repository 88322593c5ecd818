export type { Analysis } from './coach/analyse.js';
export type { BoardFile, BoardProblem } from './engine/board-file/parse.js';
export { createGrid } from './engine/boxed.js';
export { type Grid, twodToOned } from './engine/grid.js';
export type { Key } from './engine/moves.js';
export type { Step } from './engine/play.js';
export type { RuleName } from './engine/rules.js';
export { type Placement, TetrominoBoard } from './engine/tetris/board.js';
export { Tetromino, type TetrominoType } from './engine/tetris/tetromino.js';
export {
  type AnyGrid,
  checkLost,
  checkWon,
  copyGrid,
  gameOver,
  gridEqual,
  type MutableGrid,
  printBoxedGrid,
  printGrid,
  procNum,
  pushDown,
  pushLeft,
  pushRight,
  pushUp,
  rotateAntiClock,
} from './library/grids.js';
export {
  analyse,
  bestKey,
  type CoachOptions,
  type MoveOptions,
  type ParsedBoard,
  parseBoard,
  seededMove,
} from './library/play.js';
