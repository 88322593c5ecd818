import { bestTile } from '../engine/grid.js';
import type { Key } from '../engine/moves.js';
import { DEFAULT_RULES, RULE_SETS, type RuleName } from '../engine/rules.js';
import type { SpokenWords } from '../render/spoken.js';
import type { Ending, GameView } from '../games/views.js';
import { boardSize, counted, mention, number, verbatim } from './format.js';

export const DIRECTIONS: Readonly<Record<Key, string>> = { a: 'Left', s: 'Down', d: 'Right', w: 'Up' };
export const ARROWS: Readonly<Record<Key, string>> = { a: '⬅️', s: '⬇️', d: '➡️', w: '⬆️' };

export const LABELS = {
  undo: 'Undo',
  hint: 'Hint',
  start: 'Start a game',
  newGame: 'New game',
  share: 'Share',
  review: 'Review',
  back: 'Back to earlier game',
  startOwn: 'Start my own game',
  play: 'Play this board',
  cancel: 'Cancel',
  previous: 'Previous',
  next: 'Next',
} as const;

export const SPOKEN_WORDS: SpokenWords = {
  row: (row, cells) => `Row ${row}: ${cells}.`,
  empty: 'empty',
  emptyRow: 'all empty',
};

export const NOTES = {
  attached: 'The board is too large for a message: it is in the attached file.',
  cannotAttach:
    'The board is too large for a message, and the bot may not attach files here. It comes back once the bot may.',
  cannotEdit: 'The bot has no access to edit this board by itself, so use the buttons.',
} as const;

/** The brief's own words. */
const FILE_MISSING = 'file not found, using default start configuration';

/** A board's first line. The board file reader knows it, so that a copied message can be played. */
export function heading(
  game: GameView,
  player = mention(game.ownerId),
  tags: readonly string[] = [],
): string {
  const { score, moves } = game.position;
  return [
    player,
    `Score ${number(score)}`,
    counted(moves, 'move'),
    ...tags,
    ...(game.rules === DEFAULT_RULES ? [] : [`${game.rules} rules`]),
    ...(game.assisted ? ['assisted'] : []),
    ...(game.title === null ? [] : [verbatim(game.title)]),
  ].join(' · ');
}

/** What just happened, and how the game stands. */
export function status(game: GameView): string {
  if (game.status === 'reset') {
    const reason = game.resetReason === null ? '' : `\nReason: ${verbatim(game.resetReason, 200)}`;
    return `A moderator reset this game: game over.${reason}`;
  }
  if (game.status !== 'playing') {
    const lastMove = game.last.type === 'moved' && (game.status === 'over' || game.status === 'won');
    return `${lastMove ? `${event(game)}\n` : ''}${ENDINGS[game.status]}: **game over**. Best tile ${bestTile(game.position.grid)}.`;
  }
  return game.shelved ? 'Shelved. Press an arrow to carry on with it.' : event(game);
}

const ENDINGS: Readonly<Record<Exclude<Ending, 'reset'>, string>> = {
  over: 'No moves left',
  won: 'Target reached',
  quit: 'Ended early',
  expired: 'Time is up',
};

function event({ last, rules }: GameView): string {
  if (last.type === 'blocked') return `${DIRECTIONS[last.key]} is blocked`;
  if (last.type === 'undone') return 'Took back a move';
  if (last.type === 'resumed') return 'Back where you left off';
  if (last.type === 'started') {
    const opening = last.fileMissing ? FILE_MISSING : 'Press an arrow to slide the tiles. Equal tiles merge.';
    return last.shelvedId === null
      ? opening
      : `${opening}\n-# Your earlier game is shelved: \`/2048 resume\` goes back to it.`;
  }
  const played = last.count === 1 ? DIRECTIONS[last.key] : `Played ${counted(last.count, 'move')}`;
  const gained = last.gained === 0 ? 'no points' : `${last.gained > 0 ? '+' : ''}${number(last.gained)}`;
  return `${played}: ${gained}${last.reachedGoal ? `\n🎉 You made ${RULE_SETS[rules].goal} and won! Play on for more.` : ''}`;
}

/** A size and a rule set. The default rules go unnamed, since most players never choose any. */
export function variant(cells: number, rules: RuleName): string {
  return rules === DEFAULT_RULES ? boardSize(cells) : `${boardSize(cells)} ${rules}`;
}

/** A game in a few words with no markup, to tell it from others in a list. */
export function summary({ position: { grid, score, moves }, rules }: GameView): string {
  return `${variant(grid.length, rules)} · score ${number(score)} · ${counted(moves, 'move')}`;
}

export function missingPermissions(names: readonly string[]): string {
  return `Reactions will not work here, because the bot lacks ${names.join(' and ')} in this channel. The buttons do the same job.`;
}
