import type { Line } from '../text-input.js';
import { holdsOneCellEach, isBlank, isEmptyField, lazyRow, type Row } from './cell.js';
import { errorAt } from './problem.js';

export const FIELD_SEPARATORS: readonly string[] = [',', ';', '\t'];

/** A spreadsheet's square of fields, where an empty field is an empty cell; null for any other form. */
export function delimitedRows(lines: readonly Line[]): Row[] | null {
  return FIELD_SEPARATORS.reduce<Row[] | null>((rows, separator) => rows ?? splitOn(separator, lines), null);
}

function splitOn(separator: string, lines: readonly Line[]): Row[] | null {
  if (!lines.some(({ text }) => text.includes(separator))) {
    return null;
  }
  const split = lines.map((line) => lazyRow(line, (text) => text.split(separator)));
  const width = split.find(({ text }) => !isBlank(text))?.fields.length ?? 0;
  const rows = split.filter(({ text, fields }) => !isBlank(text) || (width > 1 && fields.length === width));
  // A square with words in a field is kept, so that the refusal names that field.
  const hasWords = isSquare(rows) && rows.some(({ text }) => /\p{L}{2}/u.test(text));
  if (rows.length < 2 || !(hasWords || rows.every(holdsOneCellEach))) {
    return null;
  }
  // Spreadsheets add empty rows; they can be dropped only if the rest is the whole square.
  const filled = rows.slice(rows.findIndex(isFilled), rows.findLastIndex(isFilled) + 1);
  const square = [rows, filled].find(isSquare);
  if (square !== undefined) {
    return square;
  }
  const gapped = rows.find(hasGap);
  if (gapped === undefined) {
    return null;
  }
  if (rows.every((row) => row.fields.length >= rows.length && usedWidth(row) <= rows.length)) {
    return rows.map((row) => lazyRow(row, (text) => text.split(separator, rows.length)));
  }
  if (separator !== '\t' || !tabsOnlyAlign(rows)) {
    throw errorAt('empty-field', gapped);
  }
  return null;
}

function isSquare(rows: readonly Row[]): boolean {
  return rows.length > 1 && rows.every(({ fields }) => fields.length === rows.length);
}

/** The number of fields up to the last filled one. */
function usedWidth({ fields }: Row): number {
  return fields.findLastIndex((field) => !isEmptyField(field)) + 1;
}

function isFilled(row: Row): boolean {
  return usedWidth(row) > 0;
}

/** True if an empty field comes before a filled one. */
function hasGap(row: Row): boolean {
  return row.fields.slice(0, usedWidth(row)).some(isEmptyField);
}

/** Extra tabs only line the numbers up, and are not empty cells, if the numbers make a square by themselves, or every line is spaced alike. */
function tabsOnlyAlign(rows: readonly Row[]): boolean {
  const isFull = ({ fields }: Row): boolean =>
    fields.filter((field) => !isEmptyField(field)).length === rows.length;
  const spacings = new Set(rows.map(({ text }) => text.trimEnd().replace(/[^\t]+/g, '0')));
  return rows.every(isFull) || (spacings.size === 1 && rows.every((row) => usedWidth(row) !== rows.length));
}
