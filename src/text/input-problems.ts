import type { InputProblem } from '../engine/text-input.js';

/** Makes a user's text safe to show, and marks it as theirs. */
export type Quote = (userText: string) => string;

const MAX_EXCERPT = 40;
const KIB = 1024;

/** The start of a user's text, on one line, with the characters that cannot be seen spelled out. */
export function excerpt(text: string): string {
  const start = Array.from(text.slice(0, 2 * MAX_EXCERPT + 1));
  const shown = start
    .slice(0, MAX_EXCERPT)
    .join('')
    .replace(/\s/g, ' ')
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, (char) => `<U+${hex(char)}>`);
  return start.length > MAX_EXCERPT ? `${shown}…` : shown;
}

function hex(char: string): string {
  return (char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
}

export function describeInputProblem(problem: InputProblem): string {
  if (problem.kind === 'too-large') {
    const kib = problem.maxBytes / KIB;
    return `The file is over the limit of ${kib < KIB ? `${kib} KiB` : `${kib / KIB} MiB`}.`;
  }
  return {
    empty: 'The file is empty.',
    binary: 'This is a binary file, or text in an unusual encoding. Save it as plain text (.txt) in UTF-8.',
    'rich-text': 'This is a rich text file. Save it as plain text (.txt).',
  }[problem.kind];
}
