import { cellSvg } from './svg.js';

export const TETROMINO_TYPES = ['I', 'O', 'T', 'J', 'L', 'S', 'Z'] as const;
export type TetrominoType = (typeof TETROMINO_TYPES)[number];

/** The indexes of a piece's cells, in drawing order. */
export const CELLS = [0, 1, 2, 3] as const;

interface Shape {
  readonly color: string;
  /** Each cell's offset at orientation 0. */
  readonly dx: readonly number[];
  readonly dy: readonly number[];
}

const SHAPES: Readonly<Record<TetrominoType, Shape>> = {
  I: { color: 'cyan', dx: [0, 0, 0, 0], dy: [0, 1, 2, 3] },
  O: { color: 'yellow', dx: [0, 1, 0, 1], dy: [0, 0, 1, 1] },
  T: { color: 'purple', dx: [0, -1, 0, 1], dy: [0, 1, 1, 1] },
  J: { color: 'blue', dx: [0, 1, 1, 1], dy: [0, 0, 1, 2] },
  L: { color: 'orange', dx: [0, 1, 0, 0], dy: [0, 0, 1, 2] },
  S: { color: 'lime', dx: [0, 1, 1, 2], dy: [0, 0, 1, 1] },
  Z: { color: 'red', dx: [0, 1, -1, 0], dy: [0, 0, 1, 1] },
};

export function isTetrominoType(text: string): text is TetrominoType {
  return TETROMINO_TYPES.some((type) => type === text);
}

export function isOrientation(turns: number): boolean {
  return Number.isInteger(turns) && turns >= 0 && turns <= 3;
}

/** A piece at (x, y), y pointing up, turned anticlockwise by `orientation` quarters about that cell. */
export class Tetromino {
  /** Throws a RangeError for an orientation outside 0..3 or an unknown type. */
  constructor(
    readonly type: TetrominoType,
    readonly x: number,
    readonly y: number,
    readonly orientation: number,
  ) {
    if (!isOrientation(orientation)) {
      throw new RangeError('invalid orientation');
    }
    if (!isTetrominoType(type)) {
      throw new RangeError('invalid type');
    }
  }

  /** The column of cell `i`, for i from 0 to 3. */
  getX(i: number): number {
    return this.x + this.#offset(i).dx;
  }

  /** The row of cell `i`, for i from 0 to 3. */
  getY(i: number): number {
    return this.y + this.#offset(i).dy;
  }

  /** An SVG colour name. */
  color(): string {
    return SHAPES[this.type].color;
  }

  /** The piece's four SVG rectangles, a line each. */
  draw(): string {
    return CELLS.map((i) => cellSvg(this.getX(i), this.getY(i), this.color())).join('');
  }

  #offset(i: number): { dx: number; dy: number } {
    const dx = SHAPES[this.type].dx[i];
    const dy = SHAPES[this.type].dy[i];
    if (dx === undefined || dy === undefined) {
      throw new RangeError(`a tetromino has cells 0 to 3, not ${i}`);
    }
    let offset = { dx, dy };
    for (let turn = 0; turn < this.orientation; turn++) {
      offset = { dx: -offset.dy, dy: offset.dx };
    }
    return offset;
  }
}
