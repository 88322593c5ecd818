import { aside, codeBlock, lines } from './format.js';

export const HELP = lines(
  '**How to play**',
  'Press ⬅️ ⬇️ ➡️ ⬆️ to slide the tiles. Equal tiles merge. Play until none can move.',
  aside('Tapping a reaction, on or off, moves too. Each arrow’s letter is its key in `/2048 move`.'),
  '',
  '`/2048 show` finds your board',
  '`/2048 settings` makes it a picture',
  '`/2048 daily` is today’s puzzle',
  '`/2048 duel` races a friend',
  aside('Type `/2048` to see the rest.'),
  '',
  '**Your own board**: attach a square of numbers to `/2048 start`, 0 for empty.',
  codeBlock('2 0 0\n0 4 0\n0 0 2'),
  aside('The privacy notice is in `/2048 data`.'),
);
