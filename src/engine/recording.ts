import { isKey, type Key, slide } from './moves.js';
import { type Deal, type Position, replay } from './play.js';
import type { RuleName } from './rules.js';

/** A move, and the tile that appeared after it. */
export interface RecordedMove {
  readonly key: Key;
  readonly tile: number;
  readonly cell: number;
}

/** A run of moves. Each has a character in `keys` and in `tiles`, and an entry in `cells`. */
export interface Part {
  readonly from: Position;
  readonly keys: string;
  readonly tiles: string;
  readonly cells: readonly number[];
}

/** A game with every new tile written out, so that it needs no seed. Its parts make any position quick to reach. */
export interface Recording {
  readonly rules: RuleName;
  readonly parts: readonly Part[];
  readonly end: Position;
}

export interface Transition {
  readonly before: Position;
  readonly move: RecordedMove;
  readonly after: Position;
}

const PART_MOVES = 128;

/** Plays a recorded move, which must be legal. */
export function positionAfterMove(before: Position, { key, tile, cell }: RecordedMove): Position {
  const { grid, gained } = slide(before.grid, key);
  grid[cell] = tile;
  return { grid, score: before.score + gained, moves: before.moves + 1, spawned: cell };
}

export function movesIn({ keys, tiles, cells }: Part): RecordedMove[] {
  return Array.from(keys)
    .filter(isKey)
    .map((key, index) => ({ key, tile: Number(tiles[index]), cell: cells[index] ?? 0 }));
}

export function* transitionsIn(part: Part): Generator<Transition> {
  let before = part.from;
  for (const move of movesIn(part)) {
    const after = positionAfterMove(before, move);
    yield { before, move, after };
    before = after;
  }
}

export function recordingOf(rules: RuleName, from: Position, transitions: Iterable<Transition>): Recording {
  const runs: { from: Position; moves: RecordedMove[] }[] = [];
  let end = from;
  for (const { before, move, after } of transitions) {
    if ((before.moves - from.moves) % PART_MOVES === 0) {
      runs.push({ from: before, moves: [] });
    }
    runs.at(-1)?.moves.push(move);
    end = after;
  }
  const parts = runs.map((run) => ({
    from: run.from,
    keys: run.moves.map(({ key }) => key).join(''),
    tiles: run.moves.map(({ tile }) => tile).join(''),
    cells: run.moves.map(({ cell }) => cell),
  }));
  return { rules, parts, end };
}

/** Writes out the tiles that a seed gave. */
export function recordGame({ deal, from, keys }: { deal: Deal; from: Position; keys: string }): Recording {
  function* transitions(): Generator<Transition> {
    let before = from;
    for (const after of replay(deal, from, keys)) {
      const key = keys.charAt(before.moves - from.moves) as Key;
      const cell = after.spawned ?? 0;
      yield { before, move: { key, tile: after.grid[cell] ?? 0, cell }, after };
      before = after;
    }
  }
  return recordingOf(deal.rules, from, transitions());
}

/** The position before the first recorded move. */
export function firstPosition({ parts, end }: Recording): Position {
  return parts[0]?.from ?? end;
}
