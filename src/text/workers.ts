/** Why slow work gave no result, by the worker pool's name for the reason. */
export const WORK_FAILURES = {
  busy: 'The bot has too much to work out just now. Try again in a moment.',
  died: 'Sorry, that stopped before it had finished. Try again.',
  overran: 'Sorry, that took too long and was stopped. Try again in a while.',
  closed: 'The bot is restarting. Try again in a minute.',
  'no-canvas': 'This bot cannot draw pictures: its host has not installed `@napi-rs/canvas`.',
  'no-weights':
    'The coach is not available: its weights file is missing or damaged, which the bot’s host can mend.',
} as const;

export const NOTHING_LOST = 'Nothing has changed, and you can play on.';
