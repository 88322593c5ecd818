import { aside, codeBlock, lines } from './format.js';

export const START_A_GAME = 'Start a game';

export const HELP = lines(
  '**2048**: slide the tiles with ⬅️ ⬇️ ➡️ ⬆️. Equal tiles merge; go on until none can move. Adding a reaction and removing it are each a move.',
  '**Your game** `/2048 start`, `show`, `move`, `undo`, `resume`, `quit`, `settings`',
  '**Get better** `/2048 hint`, `review`',
  '**Together** `/2048 daily`, `duel`, `coop`, `share`, `top`, `stats`',
  '**Your own board**: attach n×n whole numbers to `/2048 start`, 0 for empty.',
  codeBlock('2 0 0\n0 4 0\n0 0 2'),
  aside('The privacy notice, export and deletion are under `/2048 data`.'),
);
