import type { Grid } from '../../engine/grid.js';
import { KEYS, slide } from '../../engine/moves.js';
import { byValue, type Valued } from '../deepen.js';
import type { Spawn } from '../odds.js';

/** Each legal key's expected points to the end of the game, under perfect play. Only 2×2 is small enough. */
export function solve(start: Grid, odds: readonly Spawn[], known = new Map<string, number>()): Valued[] {
  function afterSpawn(grid: Grid): number {
    const name = grid.join();
    let mean = known.get(name);
    if (mean === undefined) {
      const empty = [...grid.keys()].filter((cell) => grid[cell] === 0);
      mean = 0;
      for (const cell of empty) {
        for (const { tile, chance } of odds) {
          mean += (chance * (solve(grid.with(cell, tile), odds, known)[0]?.value ?? 0)) / empty.length;
        }
      }
      known.set(name, mean);
    }
    return mean;
  }

  return KEYS.flatMap((key) => {
    const { grid, changed, gained } = slide(start, key);
    return changed ? [{ key, value: gained + afterSpawn(grid) }] : [];
  }).sort(byValue);
}
