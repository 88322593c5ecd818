import { type Grid, rotateAntiClock, rowsOf, tileSum } from './grid.js';
import { KEYS, slide } from './moves.js';
import { firstPosition, type Recording, transitionsIn } from './recording.js';

/** Unrelated games pass through the same few openings, so below this sum only the very same grid is a copy. */
const OPENING_SUM = 48;

function isOpening(grid: Grid): boolean {
  return tileSum(grid) < OPENING_SUM;
}

function isSame(one: Grid, other: Grid): boolean {
  return one.length === other.length && one.every((tile, cell) => tile === other[cell]);
}

/** The grid turned and mirrored in every way. Advice on any of these is advice on all. */
function imagesOf(grid: Grid): Grid[] {
  if (isOpening(grid)) {
    return [grid];
  }
  return [grid.slice(), rowsOf(grid).reverse().flat()].flatMap((image) =>
    KEYS.map(() => {
      rotateAntiClock(image);
      return image.slice();
    }),
  );
}

/** Whether one move and one new tile lead from `before` to `after`. */
function leadsTo(before: Grid, after: Grid): boolean {
  return (
    before.length === after.length &&
    KEYS.some((key) => {
      const { grid, changed } = slide(before, key);
      const differing = grid.filter((tile, cell) => tile !== after[cell]);
      return changed && differing.length === 1 && differing[0] === 0;
    })
  );
}

export function isCopyOfAny(grid: Grid, originals: readonly Grid[]): boolean {
  return originals.flatMap(imagesOf).some((image) => isSame(image, grid));
}

/** Whether a recording has a copy of one of the grids, starts a move after one, or ends a move before one. */
export function passesThrough({
  recording,
  grids,
}: {
  recording: Recording;
  grids: readonly Grid[];
}): boolean {
  const images = grids.flatMap(imagesOf);
  const first = firstPosition(recording).grid;
  const isAtAnEnd = (image: Grid): boolean =>
    isSame(image, first) ||
    (!isOpening(image) && (leadsTo(image, first) || leadsTo(recording.end.grid, image)));
  return (
    images.some(isAtAnEnd) ||
    recording.parts.some((part) =>
      Array.from(transitionsIn(part)).some(({ after }) => images.some((image) => isSame(image, after.grid))),
    )
  );
}
