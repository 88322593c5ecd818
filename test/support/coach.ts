import { expect } from 'vitest';

/** Down joins the 4s and leaves the 8s to merge. Up joins them too, but the new 2 then ends the game. */
export const FORK = {
  board: '16 32 64 128  4 512 16 32  4 8 128 256  32 16 512 1024',
  safe: 's',
  fatal: 'w',
};

/** Waits for the coach's last word on a message, and gives the message. */
export async function settled(message) {
  await expect.poll(() => message.content, { timeout: 55_000 }).not.toMatch(/^Reviewing…|^$|no longer count/);
  return message;
}

/** Starts an unranked game on a large board, where any keys will do, and plays at least that many moves. */
export async function longGame({ run, game }, user, moves: number, side = 8) {
  const config = { name: 'board.txt', bytes: Buffer.from(`2${' 0'.repeat(side * side - 1)}`) };
  const board = await run(user, '2048 start', { config, private: true });
  let played = await game(board);
  while (played.position.moves < moves) {
    await run(user, '2048 move', { keys: 'asdw'.repeat(50) });
    played = await game(board);
    expect(played.status).toBe('playing');
  }
  return { board, played };
}

/** Ends the next worker thread that starts, as it takes its first job. */
export function killNextWorker() {
  process.once('worker', (worker) => worker.once('message', () => void worker.terminate()));
}
