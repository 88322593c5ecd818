import { mention } from './format.js';

export const APOLOGIES = {
  unconfirmed:
    'Sorry, that could not be confirmed: the bot’s storage is not answering. Your game is safe. Check the board in a moment, then try again.',
  damaged:
    'Sorry, something saved for this cannot be read. It has been kept as it is and reported to the bot’s host. `/2048 start` begins a new game.',
  unexpected:
    'Sorry, something went wrong in the bot, and it has been logged. Your game is safe: `/2048 show` brings it back.',
} as const;

export function addressed(userId: string, text: string): string {
  return `${mention(userId)} ${text}`;
}
