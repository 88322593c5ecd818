import { bestTile, type Grid } from '../src/engine/grid.js';
import type { Key } from '../src/engine/moves.js';
import { step } from '../src/engine/play.js';
import { seededRandom } from '../src/engine/random.js';
import { RULE_SETS } from '../src/engine/rules.js';
import { ROOM_FOR_A_RUN, runKeys } from '../src/engine/run.js';
import { heuristic } from './coach/players.js';
import { median } from './rig/figures.js';

const GAMES = 2000;
const GOAL = 2048;
/** Where a `twos` game starts. */
const START: Grid = Array.from({ length: 16 }, (_, cell) => (cell === 15 ? 2 : 0));
const careful = heuristic(2);

/** Null if the game ends first. The player taps ⏩ if at least `room` cells are empty and it would play a move. */
function tapsToGoal(game: number, room: number): number | null {
  const random = seededRandom('taps', game);
  let grid = START;
  const play = (key: Key): void => {
    grid = step(grid, key, RULE_SETS.twos, random)?.grid ?? grid;
  };
  let taps = 0;
  for (; bestTile(grid) < GOAL; taps++) {
    const before = grid;
    if (grid.filter((tile) => tile === 0).length >= room) for (const key of runKeys(() => grid)) play(key);
    if (grid !== before) continue;
    const key = careful(grid, random);
    if (key === null) return null;
    play(key);
  }
  return taps;
}

const HABITS = {
  'Never ⏩': Infinity,
  '⏩ on a half-empty board': 8,
  '⏩ whenever it works': ROOM_FOR_A_RUN,
};
for (const [habit, room] of Object.entries(HABITS)) {
  const taps = Array.from({ length: GAMES }, (_, game) => tapsToGoal(game, room) ?? []).flat();
  const share = taps.length / GAMES;
  const margin = 1.96 * Math.sqrt((share * (1 - share)) / GAMES);
  console.log(
    `${habit}: ${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)} of ${GAMES} games made ${GOAL}, in a median of ${median(taps)} taps`,
  );
}
