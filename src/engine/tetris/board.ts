import { twodToOned } from '../grid.js';
import { boardSvg } from './svg.js';
import { CELLS, isOrientation, isTetrominoType, Tetromino } from './tetromino.js';

export const MAX_TETRIS_SIDE = 200;

export type Placement =
  | { readonly ok: true; readonly piece: Tetromino }
  | {
      readonly ok: false;
      readonly reason: 'invalid orientation' | 'invalid type' | 'does not fit on the board';
    }
  | { readonly ok: false; readonly reason: 'overlap'; readonly hit: Tetromino };

export function isTetrisSide(side: number): boolean {
  return Number.isInteger(side) && side >= 1 && side <= MAX_TETRIS_SIDE;
}

/** A board with no gravity. (0, 0) is its bottom-left cell. */
export class TetrominoBoard {
  readonly #pieces: Tetromino[] = [];
  readonly #owners = new Map<number, Tetromino>();

  /** Throws a RangeError unless both sides are from 1 to 200. */
  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    if (!isTetrisSide(width) || !isTetrisSide(height)) {
      throw new RangeError(`a board's sides are 1 to ${MAX_TETRIS_SIDE}, not ${width} and ${height}`);
    }
  }

  /** In the order they were added. */
  get pieces(): readonly Tetromino[] {
    return this.#pieces;
  }

  pieceAt(x: number, y: number): Tetromino | null {
    return this.#contains(x, y) ? (this.#owners.get(twodToOned(y, x, this.width)) ?? null) : null;
  }

  /** True if all four cells are within the board's edges, whether or not they are free. */
  fitsOnBoard(piece: Tetromino): boolean {
    return CELLS.every((i) => this.#contains(piece.getX(i), piece.getY(i)));
  }

  /** Adds a piece, or gives the first reason not to and leaves the board as it was. */
  addTetromino(type: string, x: number, y: number, orientation: number): Placement {
    if (!isOrientation(orientation)) {
      return { ok: false, reason: 'invalid orientation' };
    }
    if (!isTetrominoType(type)) {
      return { ok: false, reason: 'invalid type' };
    }
    const piece = new Tetromino(type, x, y, orientation);
    if (!this.fitsOnBoard(piece)) {
      return { ok: false, reason: 'does not fit on the board' };
    }
    const hit = CELLS.map((i) => this.pieceAt(piece.getX(i), piece.getY(i))).find((other) => other !== null);
    if (hit !== undefined) {
      return { ok: false, reason: 'overlap', hit };
    }
    this.#pieces.push(piece);
    for (const i of CELLS) {
      this.#owners.set(twodToOned(piece.getY(i), piece.getX(i), this.width), piece);
    }
    return { ok: true, piece };
  }

  /** The board and its pieces as an SVG document. */
  draw(): string {
    return boardSvg(this.width, this.height, this.#pieces.map((piece) => piece.draw()).join(''));
  }

  #contains(x: number, y: number): boolean {
    return (
      Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < this.width && y >= 0 && y < this.height
    );
  }
}
