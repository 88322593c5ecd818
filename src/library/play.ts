import * as coach from '../coach/analyse.js';
import { HINT_LIMIT, type SearchLimit } from '../coach/budget.js';
import { needsWeights } from '../coach/network/downgrade.js';
import { loadWeights, type Weights } from '../coach/network/weights.js';
import { TERMINAL_LIMITS } from '../engine/board-file/limits.js';
import * as reader from '../engine/board-file/parse.js';
import { type Grid, sideOf } from '../engine/grid.js';
import { isKey, KEYS, type Key } from '../engine/moves.js';
import { type Step, step } from '../engine/play.js';
import { seededRandom } from '../engine/random.js';
import { DEFAULT_RULES, isRuleName, RULE_NAMES, RULE_SETS, type RuleName } from '../engine/rules.js';
import { describeBoardProblem } from '../text/board-problems.js';
import { quoted } from '../text/terminal.js';
import { type AnyGrid, flatten } from './grids.js';

export type ParsedBoard =
  | { readonly ok: true; readonly board: reader.BoardFile }
  | { readonly ok: false; readonly problem: reader.BoardProblem; readonly message: string };

/** Reads a board file's bytes or text, up to 16 MiB and 1,000×1,000. A refusal comes with its reason in English. */
export function parseBoard(input: Uint8Array | string): ParsedBoard {
  const parsed = reader.parseBoard(input, TERMINAL_LIMITS);
  return parsed.ok ? parsed : { ...parsed, message: describeBoardProblem(parsed.problem, quoted) };
}

export interface MoveOptions {
  readonly seed: string | number;
  /** 1 for a game's first move, 2 for its second, and so on. With the seed, it fixes the new tile. */
  readonly moveNumber: number;
  readonly rules?: RuleName;
}

/** A move and its new tile, as the bot plays them, in a new flat grid. Null if the move changes nothing. */
export function seededMove(grid: AnyGrid, key: Key, { seed, moveNumber, rules }: MoveOptions): Step | null {
  if (!isKey(key)) throw new RangeError(`a key is one of ${KEYS.join(', ')}, not ${String(key)}`);
  if (!['string', 'number'].includes(typeof seed) || !Number.isInteger(moveNumber) || moveNumber < 1) {
    throw new RangeError('a seeded move needs a seed, and a whole moveNumber from 1');
  }
  return step(checkedGrid(grid), key, RULE_SETS[checkedRules(rules)], seededRandom(String(seed), moveNumber));
}

export interface CoachOptions {
  readonly rules?: RuleName;
  /** How many of the player's moves to look ahead. Without it, the search runs for as long as a hint's. */
  readonly depth?: number | undefined;
}

/** Every legal key, best first, each with its value, verdict and risk. */
export async function analyse(grid: AnyGrid, options: CoachOptions = {}): Promise<coach.Analysis> {
  return coach.analyse(...(await searchArguments(grid, options)));
}

/** The best key, or null if there is no move. */
export async function bestKey(grid: AnyGrid, options: CoachOptions = {}): Promise<Key | null> {
  return coach.bestKey(...(await searchArguments(grid, options)));
}

let weights: Promise<Weights> | undefined;

async function searchArguments(
  given: AnyGrid,
  { rules, depth }: CoachOptions,
): Promise<[Grid, RuleName, SearchLimit, Weights | null]> {
  const grid = checkedGrid(given);
  const limit = depth === undefined ? HINT_LIMIT : { depth };
  return [grid, checkedRules(rules), limit, needsWeights(grid) ? await (weights ??= loadWeights()) : null];
}

function checkedGrid(given: AnyGrid): Grid {
  const grid = Array.from(flatten(given));
  sideOf(grid);
  if (!grid.every(Number.isSafeInteger))
    throw new TypeError('a tile is a whole number, and an empty cell is 0');
  return grid;
}

function checkedRules(rules: string = DEFAULT_RULES): RuleName {
  if (!isRuleName(rules)) throw new RangeError(`the rules are one of ${RULE_NAMES.join(', ')}, not ${rules}`);
  return rules;
}
