import type { Line } from '../text-input.js';
import { type Row, requireSquare } from './cell.js';
import { Refusal, refusalAt } from './problem.js';

const STARTS_WITH_LABEL = /^\s*Row \d+:/i;
const BEFORE_LABEL = /(?=\bRow \d+:)/i;
const ALL_EMPTY = 'all empty';

export function isSpokenRow(text: string): boolean {
  return STARTS_WITH_LABEL.test(text);
}

/** The rows of `Row 1: empty, 2. Row 2: all empty.`, or null for any other form. */
export function spokenRows(lines: readonly Line[], maxSide: number): Row[] | null {
  if (!isSpokenRow(lines[0]?.text ?? '')) {
    return null;
  }
  const sentences = lines.flatMap(({ line, text }) =>
    text
      .trim()
      .split(BEFORE_LABEL, maxSide + 1)
      .map((sentence) => ({ line, text: sentence.trim() })),
  );
  if (sentences.length > maxSide) {
    throw new Refusal({ kind: 'too-many-cells', maxSide });
  }
  const rows = sentences.map((sentence, index) => spokenRow(sentence, index + 1, sentences.length));
  requireSquare(rows);
  return rows;
}

function spokenRow(sentence: Line, number: number, side: number): Row {
  const label = `row ${number}:`;
  const { text } = sentence;
  if (!text.toLowerCase().startsWith(label)) {
    throw refusalAt(isSpokenRow(text) ? 'uneven-row' : 'not-a-number', sentence);
  }
  const words = text
    .slice(label.length)
    .replace(/(?<=\w)\.$/, '')
    .trim();
  if (words === ALL_EMPTY) {
    return { ...sentence, fields: Array.from({ length: side }, () => '') };
  }
  const fields = words.replaceAll('minus ', '-').split(/,?\s+/, side + 1);
  return { ...sentence, fields: fields.map((word) => (word === 'empty' ? '' : word)) };
}
