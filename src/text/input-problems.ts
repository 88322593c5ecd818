import type { InputProblem, Line } from '../engine/text-input.js';
import type { Translator } from './catalogue.js';

/** Makes a user's text safe to show, and marks it as theirs. */
export type Quote = (userText: string) => string;

const MAX_EXCERPT = 40;
const KIB = 1024;

/** The start of a user's text, on one line, with the characters that cannot be seen spelled out. */
function excerpt(text: string): string {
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

export function quotedLine({ line, text }: Line, quote: Quote): { line: string; text: string } {
  return { line: String(line), text: quote(excerpt(text)) };
}

export function describeInputProblem(problem: InputProblem, t: Translator): string {
  if (problem.kind !== 'too-large') return t(`problem-${problem.kind}`);
  const kib = problem.maxBytes / KIB;
  return t('problem-too-large', kib < KIB ? { limit: kib, unit: 'KiB' } : { limit: kib / KIB, unit: 'MiB' });
}
