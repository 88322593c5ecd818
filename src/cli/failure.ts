/** Reports a failure in one line, with no stack, and sets the exit status. */
export function fail(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  process.stderr.write(`discord-2048: ${message}\n`);
  process.exitCode = 1;
}

/** Ends the process when its output has nowhere to go, as in `discord-2048 tetris FILE | head -1`. */
export function exitOnOutputError(error: NodeJS.ErrnoException): void {
  fail(`cannot write the output: ${error.code === 'EPIPE' ? 'the pipe was closed' : error.message}`);
  process.exit();
}
