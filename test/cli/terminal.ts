import { MAIN, runNode } from '../support/program.js';

/** Runs the built command to its end, with this on its standard input. */
export function pipeInto(args: string[], input: string | Buffer, cwd?: string) {
  const { child, ended } = runNode([MAIN, ...args], { cwd });
  // The command may finish before it has read everything.
  child.stdin.on('error', () => {}).end(input);
  return ended;
}
