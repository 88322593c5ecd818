import { readFileSync } from 'node:fs';

export const ARROW = { a: '⬅️', s: '⬇️', d: '➡️', w: '⬆️' };

export const BRIEF_FILE = {
  name: 'inputconf.txt',
  bytes: readFileSync('test/fixtures/boards/inputconf.txt'),
};
export const BRIEF_GRID = [0, 0, 16, 4, 32, 0, 4, 8, 128, 2, 2, 2, 0, 0, 0, 2];

/** One move, to the left, ends this board. */
export const LAST_MOVE_BOARD = '4 8 0 16';

/** Options for a board so roomy that a key always moves it, unless it repeats the one before on its axis. */
export const MARCH = { board: Array.from({ length: 144 }, (_, cell) => (cell === 66 ? 3 : 0)).join(' ') };

/** The cells in a message's code block, in the plain style. */
export function gridOf(message) {
  return message.content.split('```')[1].trim().split(/\s+/).map(Number);
}

export function movesOf(message) {
  return Number(/ · ([\d,]+) moves?/.exec(message.content)[1].replaceAll(',', ''));
}

/** The game that a board names in its buttons, or did in an earlier version. */
export function gameIdOf(message) {
  const controls = [message, ...message.history].flatMap(({ components }) =>
    components.flatMap((row) => row.components),
  );
  return controls.find(({ custom_id }) => /^(move|share|review):/.test(custom_id)).custom_id.split(':')[1];
}

/** Presses buttons one after another, each once the last has been answered. */
export async function clickKeys(user, board, keys) {
  for (const key of keys) await user.click(board, ARROW[key]).reply();
}

/** Goes round the four buttons until the game ends. */
export async function playToTheEnd(user, board) {
  for (let press = 0; board.button(ARROW.a); press++) await clickKeys(user, board, 'asdw'[press % 4]);
}

/** Opens a solo board's private menu. */
export function openMenu(user, board) {
  return user.click(board, 'More…').privateReply();
}

/** Presses an entry of a board's menu, and gives the answer: a new message, or the menu as it has become. */
export async function fromMenu(user, board, label) {
  return user.click(await openMenu(user, board), label).reply();
}
