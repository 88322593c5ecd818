import { emptyGrid, type Grid, sideOf, twodToOned } from './grid.js';
import type { Random } from './random.js';
import type { RuleSet } from './rules.js';

/** Adds one tile in place and returns its cell. The grid must have an empty cell. */
export function spawn(v: number[], rules: RuleSet, random: Random): number {
  if (!v.includes(0)) {
    throw new RangeError('a full grid has no cell for a new tile');
  }
  const tile = rules.spawns[random(rules.spawns.length)] ?? 2;
  const cell = rules.placement === 'redraw' ? redrawUntilEmpty(v, random) : drawAmongEmpty(v, random);
  v[cell] = tile;
  return cell;
}

/** The rule set's usual start on a board of this side. */
export function startGrid(side: number, rules: RuleSet, random: Random): number[] {
  const grid = emptyGrid(side);
  if (rules.start === 'corner') {
    grid[grid.length - 1] = 2;
  } else {
    spawn(grid, rules, random);
    spawn(grid, rules, random);
  }
  return grid;
}

function drawAmongEmpty(v: Grid, random: Random): number {
  const skipped = random(v.reduce((count, tile) => (tile === 0 ? count + 1 : count), 0));
  let cell = v.indexOf(0);
  for (let passed = 0; passed < skipped; passed++) {
    cell = v.indexOf(0, cell + 1);
  }
  return cell;
}

function redrawUntilEmpty(v: Grid, random: Random): number {
  const side = sideOf(v);
  let cell: number;
  do {
    cell = twodToOned(random(side), random(side), side);
  } while (v[cell] !== 0);
  return cell;
}
