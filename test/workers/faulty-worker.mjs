import { threadId } from 'node:worker_threads';

/** Does as its task says, so that a test can make a thread wait, hang or die. */
export default function obey({ name, gate }) {
  if (name === 'exit') process.exit(1);
  if (name === 'wait') Atomics.wait(gate, 0, 0);
  while (name === 'spin');
  return threadId;
}
