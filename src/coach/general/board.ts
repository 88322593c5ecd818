/** A grid of any side, for searches that reuse their boards. Doubles hold every allowed tile exactly. */
export type Cells = Float64Array;

/** Writes the board after a move (an index into `KEYS`) to `to`. False if the move is blocked. */
export function slideInto(from: Cells, to: Cells, side: number, move: number): boolean {
  const across = move % 2 === 0;
  const backwards = move === 1 || move === 2;
  const cellStep = across ? 1 : side;
  const step = backwards ? -cellStep : cellStep;
  let changed = false;
  for (let line = 0; line < side; line++) {
    const wall = (across ? line * side : line) + (backwards ? (side - 1) * cellStep : 0);
    const end = wall + side * step;
    let next = wall;
    let mergeable = 0;
    for (let cell = wall; cell !== end; cell += step) {
      const tile = from[cell] ?? 0;
      to[cell] = 0;
      if (tile === 0) continue;
      if (tile === mergeable) {
        to[next - step] = 2 * tile;
        mergeable = 0;
        changed = true;
      } else {
        to[next] = tile;
        mergeable = tile;
        changed ||= next !== cell;
        next += step;
      }
    }
  }
  return changed;
}

export function countEmpty(board: Cells): number {
  let count = 0;
  for (let cell = 0; cell < board.length; cell++) {
    count += board[cell] === 0 ? 1 : 0;
  }
  return count;
}

/** 32 bits that stand for the board; each odd multiplier gives different ones. */
export function hashOf(board: Cells, multiplier: number): number {
  let hash = 0;
  for (let cell = 0; cell < board.length; cell++) {
    const tile = board[cell] ?? 0;
    if (tile !== (tile | 0)) {
      hash = Math.imul(hash ^ (tile / 0x8000_0000), multiplier);
    }
    hash = Math.imul(hash + 1 + (tile | 0), multiplier);
    hash ^= hash >>> 15;
  }
  return hash;
}
