/** The terminal games' dialogue. Programs compare it byte for byte, so it is never translated. */
export const DIALOGUE = {
  askFileName: 'enter initial configuration file name:\n',
  fileNotFound: 'file not found, using default start configuration\n',
  gameOver: 'game over\n',
  askDirection: 'Enter a direction: ',
  boxedGameOver: 'Game Over!\n',
  boxedWon: 'Won!\n',
} as const;

export const TETRIS_TYPING_HELP =
  'Type the width and height, then a piece a line (T 4 0 0). End with Ctrl+D, or Ctrl+Z and Enter on Windows.\n';

export const HINT_TYPING_HELP =
  'Type a whole board on one line (0 2 2 4 is 2×2). End with Ctrl+D, or Ctrl+Z and Enter on Windows.\n';

export const HINT_A_LINE = 'Standard input is a board a line; for a board file, use: discord-2048 hint FILE';

export function goalReached(goal: number | null): string {
  return `You made ${goal}! Play goes on.\n`;
}

/** Marks a user's text in a terminal. */
export function quoted(text: string): string {
  return `"${text}"`;
}
