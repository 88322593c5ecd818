import { KEYS, type Key } from '../engine/moves.js';
import { ARROWS } from '../text/board.js';

const LETTERS: Readonly<Record<Key, string>> = { a: '🇦', s: '🇸', d: '🇩', w: '🇼' };

/** Arrows arrive with or without the selector that asks for their emoji form. */
function bare(emoji: string): string {
  return emoji.replaceAll('\uFE0F', '');
}

export function keyOfEmoji(emoji: string): Key | undefined {
  return KEYS.find((key) => bare(emoji) === bare(ARROWS[key]) || bare(emoji) === LETTERS[key]);
}
