import type { Recording } from '../recording.js';
import { writePlain } from './plain.js';
import { writeVerse } from './verse.js';

export interface ReplayFile {
  readonly name: string;
  readonly data: Uint8Array;
}

/** A whole game as a 2048verse replay or, where that form cannot hold it, as plain text. */
export function makeReplayFile(recording: Recording): ReplayFile {
  const name = `2048-score-${recording.end.score}`;
  const verse = writeVerse(recording);
  return verse
    ? { name: `${name}.vrs`, data: verse }
    : { name: `${name}.txt`, data: new TextEncoder().encode(writePlain(recording)) };
}
