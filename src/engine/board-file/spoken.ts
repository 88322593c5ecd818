import type { Line } from '../text-input.js';
import { cellsOf, type Row, requireSquare } from './cell.js';
import { refusalAt } from './problem.js';

const STARTS_WITH_LABEL = /^\s*Row \d+:/i;
const BEFORE_LABEL = /(?=\bRow \d+:)/i;
const ALL_EMPTY = 'all empty';

export function isSpokenRow(text: string): boolean {
  return STARTS_WITH_LABEL.test(text);
}

/** The cells of `Row 1: empty, 2. Row 2: all empty.`, or null for any other form. */
export function spokenCells(lines: readonly Line[], maxSide: number): Line[] | null {
  if (!isSpokenRow(lines[0]?.text ?? '')) {
    return null;
  }
  const sentences = lines.flatMap(({ line, text }) =>
    text
      .trim()
      .split(BEFORE_LABEL, maxSide + 1)
      .map((sentence) => ({ line, text: sentence.trim() })),
  );
  const rows = sentences
    .slice(0, maxSide + 1)
    .map((sentence, index) => spokenRow(sentence, index + 1, Math.min(sentences.length, maxSide + 1)));
  requireSquare(rows);
  return cellsOf(rows);
}

function spokenRow(sentence: Line, number: number, side: number): Row {
  const label = `row ${number}:`;
  const text = sentence.text.toLowerCase();
  if (!text.startsWith(label)) {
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
