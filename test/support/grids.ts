import fc from 'fast-check';

const tiles = fc.oneof(
  { arbitrary: fc.constant(0), weight: 4 },
  { arbitrary: fc.constantFrom(1, 2, 4, 8, 128, 256, 1024, 16384, 131072, -5), weight: 4 },
  fc.integer({ min: -1e10, max: 1e10 }),
);
const sparseTiles = fc.constantFrom(0, 0, 0, 0, 0, 2, 128);

/** Any grid that a board file may hold: crowded and sparse ones, with tiles of every length and sign. */
export const boardGrids = fc
  .tuple(fc.integer({ min: 2, max: 9 }), fc.constantFrom(tiles, sparseTiles))
  .chain(([side, tile]) => fc.array(tile, { minLength: side * side, maxLength: side * side }))
  .filter((grid) => grid.some((tile) => tile !== 0));
