import type { ShareView } from '../games/modes/challenge/shares.js';
import type { GameView, Preferences } from '../games/views.js';
import { aside, boardSize, counted, lines, mention, number, verbatim } from './format.js';

export const PLAY = {
  group: 'Play 2048',
  start: 'Start a game of 2048',
  config: 'A board file: a square of whole numbers, with 0 for an empty cell',
  board: 'A board typed row by row: 2 0 0 2 is a 2×2 board',
  size: 'Cells across, from 2 to 64 (4 if left out)',
  rules: 'Which tiles appear (twos if left out)',
  private: 'Only you see the board, and it has buttons only',
  move: 'Play moves by typing them',
  keys: 'a = left, s = down, d = right, w = up; for example aasdw',
  show: 'Post your board again, here',
  undo: 'Take back your last move',
  quit: 'End your game',
  resume: 'Go back to a shelved game',
  game: 'Which game (the latest if left out)',
  share: 'Post a board for others to play',
  position: 'Your game as it is now, or as it started',
  title: 'A name for the board',
  settings: 'Choose how your boards look and how you move',
  style: 'How the board is drawn',
  controls: 'What you move with',
  help: 'How to play',
  chooseToEnd: 'Choose a game to end',
  undoAnyway: 'Undo anyway',
  cancelled: 'Nothing has changed.',
  undone: 'Took back a move. This game now counts as assisted.',
  boardLost: aside('Your board is no longer showing: `/2048 show` brings it back.'),
  noFile: aside('The bot may not attach files here, so this post has no board file.'),
} as const;

export const CHOICES = {
  rules: {
    twos: 'twos: every new tile is a 2',
    original: 'original: some new tiles are 4s',
    quick: 'quick: 32 wins',
  },
  position: { current: 'current: as it is now', start: 'start: as it began' },
  style: {
    plain: 'plain: columns of numbers',
    box: 'box: numbers in a frame',
    image: 'image: a picture as well',
    spoken: 'spoken: rows in words, for screen readers',
  },
  controls: { both: 'both: reactions and buttons', reactions: 'reactions only', buttons: 'buttons only' },
} as const;

export function quitNotice({ position }: GameView): string {
  return `Ended early: **game over**. You scored ${number(position.score)} in ${counted(position.moves, 'move')}.`;
}

export function settingsNotice({ style, controls }: Preferences, changed: boolean): string {
  return lines(
    changed ? 'Saved, for every server.' : 'Your settings, in every server:',
    `Style: **${style ?? 'plain'}**${style === null ? ' (box under the quick rules)' : ''}`,
    `Controls: **${controls}**`,
    !changed && aside('To change one, add `style` or `controls` to the command.'),
  );
}

/** A shared post's first line. The board file reader knows it, as it does a board's. */
export function shareHeading({ ownerId, grid, title }: ShareView): string {
  return `${mention(ownerId)} shared a ${boardSize(grid.length)} board${title === null ? '' : `: ${verbatim(title)}`}`;
}
