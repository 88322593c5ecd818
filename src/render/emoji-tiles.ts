import { type Grid, rowsOf, sideOf } from '../engine/grid.js';

/** One cell as an emoji. A value of 0 is an empty cell. */
export interface EmojiTile {
  readonly value: number;
  readonly isNew: boolean;
}

/** The ids of the application's emojis, by name. */
export type EmojiIds = ReadonlyMap<string, string>;

/** Ends every name. An emoji's picture cannot be changed, so a new drawing takes the next letter. */
const VERSION = 'a';
/** An emoji takes at least 26 characters of a message's 2,000, so a 9×9 board never fits. */
const MAX_SIDE = 8;
const VALUES = [0, ...Array.from({ length: 17 }, (_, power) => 2 ** (power + 1))];
const SPAWNED_VALUES = [2, 4];

export const EMOJI_TILES: readonly EmojiTile[] = [
  ...SPAWNED_VALUES.map((value) => ({ value, isNew: true })),
  ...VALUES.map((value) => ({ value, isNew: false })),
];

/** Such as `t2048a`, or `n2a` for a new tile. Names are short because each cell repeats one. */
export function emojiName({ value, isNew }: EmojiTile): string {
  return `${isNew ? 'n' : 't'}${value}${VERSION}`;
}

export function suitsEmojis(grid: Grid): boolean {
  return sideOf(grid) <= MAX_SIDE && grid.every((value) => VALUES.includes(value));
}

/** The rows as emojis, or null if one of them is missing. */
export function emojiBoard(grid: Grid, spawned: number | null, ids: EmojiIds): string | null {
  const names = grid.map((value, cell) => emojiName({ value, isNew: cell === spawned }));
  if (!suitsEmojis(grid) || !names.every((name) => ids.has(name))) return null;
  const side = sideOf(grid);
  const emojis = names.map((name) => `<:${name}:${ids.get(name)}>`);
  return rowsOf(grid)
    .map((_, row) => emojis.slice(row * side, (row + 1) * side).join(''))
    .join('\n');
}

/** A copied message has `:t2a:` where the message itself has `<:t2a:id>`. */
const WRITTEN_TILE = /<?:[tn](\d{1,6})[a-z]:(?:\d{1,20}>)?/g;
const WRITTEN_BOARD = new RegExp(`(?:${WRITTEN_TILE.source}\\s*){4,}`, 'g');

/** The numbers of the emoji board in a text, or null. A title may look like one too, but it comes first. */
export function numbersOfEmojiBoard(text: string): string | null {
  return text.match(WRITTEN_BOARD)?.at(-1)?.replace(WRITTEN_TILE, '$1 ') ?? null;
}
