import type { TetrisProblem } from '../engine/tetris/parse.js';
import { TETROMINO_TYPES } from '../engine/tetris/tetromino.js';
import { aside, codeBlock, counted, lines, quoted } from './format.js';
import { describeTetrisProblem } from './tetris-problems.js';

const EXAMPLE = '6 5, T 1 0 0, I 5 0 0, O 3 0 0';

export const TETRIS = {
  description: 'Draw a board of tetrominoes',
  config: 'A file: width and height, then type x y orientation for each piece',
  pieces: `The same, typed, such as ${EXAMPLE}`,
  usage: lines(
    'Attach a file as `config`, or type `pieces`: the width and height, then each piece as type, x, y and orientation.',
    codeBlock(EXAMPLE),
    `The types are ${TETROMINO_TYPES.join(' ')}. The bottom-left cell is 0 0, and the orientation is 0 to 3 quarter turns anticlockwise.`,
  ),
  twoInputs: 'That names two boards. Give just one of `config` and `pieces`.',
  cannotAttach: aside('The bot may not attach files here, so there is no picture.'),
  fileLeftOut: aside('A file was left out: it is over the upload limit here.'),
  noPicture: aside('This bot cannot draw pictures. The SVG opens in a browser.'),
  cannotShow: 'That board is too large for a message, and the bot may not attach its picture here.',
} as const;

export function tetrisHeading({
  width,
  height,
  pieces,
}: Record<'width' | 'height' | 'pieces', number>): string {
  return `A ${width}×${height} board with ${counted(pieces, 'piece')}`;
}

export function tetrisRefusal(problem: TetrisProblem): string {
  return lines(
    `That board cannot be drawn. ${describeTetrisProblem(problem, quoted)}`,
    aside('`/tetris` by itself shows the format.'),
  );
}
