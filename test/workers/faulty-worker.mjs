import { threadId } from 'node:worker_threads';

/** Does as its task says, so that a test can make a thread wait, hang or die. */
export default function obey({ act, gate }) {
  if (act === 'exit') process.exit(1);
  if (act === 'wait') Atomics.wait(gate, 0, 0);
  while (act === 'spin');
  return threadId;
}
