/** An n×n board, row by row. 0 is an empty cell. */
export type Grid = readonly number[];

/** The flat index of a cell. */
export function twodToOned(row: number, col: number, rowLength: number): number {
  return row * rowLength + col;
}

/** The n of an n×n grid. Throws a RangeError for any other length. */
export function sideOf(v: Grid): number {
  const side = Math.sqrt(v.length);
  if (!Number.isInteger(side) || side < 2) {
    throw new RangeError(`a grid has n×n cells with n > 1, not ${v.length}`);
  }
  return side;
}

export function emptyGrid(side: number): number[] {
  return Array.from({ length: side * side }, () => 0);
}

export function rowsOf(v: Grid): number[][] {
  const side = sideOf(v);
  return Array.from({ length: side }, (_, row) => v.slice(row * side, (row + 1) * side));
}

/** The greatest tile, ignoring empty cells; 0 on an empty grid. */
export function bestTile(v: Grid): number {
  return v.reduce((best, tile) => (tile !== 0 && (best === 0 || tile > best) ? tile : best), 0);
}

/** The tiles added up without their signs, which no slide or merge changes. */
export function tileSum(v: Grid): number {
  return v.reduce((sum, tile) => sum + Math.abs(tile), 0);
}

/** Turns the grid a quarter anticlockwise, in place: the top row becomes the left column. */
export function rotateAntiClock(v: number[]): void {
  const side = sideOf(v);
  const before = v.slice();
  for (let row = 0; row < side; row++) {
    for (let col = 0; col < side; col++) {
      v[twodToOned(row, col, side)] = before[twodToOned(col, side - 1 - row, side)] ?? 0;
    }
  }
}

/** The grid as text: a line a row, and a tab after every cell. */
export function printGrid(v: Grid): string {
  return rowsOf(v)
    .map((row) => `${row.join('\t')}\t\n`)
    .join('');
}
