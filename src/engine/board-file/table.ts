import type { Line } from '../text-input.js';
import { cellsOf, isBlank, isNumeric, type Row, requireSquare, unquote } from './cell.js';
import { refusalAt } from './problem.js';

const RULE = /^[\s|+:=-]*$/;
const ONE_CELL = /^[^\s,;|[\]{}()]*$/;

/** The cells of n lines of n fields, where an empty field is an empty cell; null for any other form. */
export function tableCells(lines: readonly Line[], maxSide: number): Line[] | null {
  // A table past the limit by one is still read, so that its size is what gets it refused.
  const maxFields = maxSide + 3;
  if (lines.length > 2 * maxFields) {
    return null;
  }
  const rows =
    pipeTable(lines, maxFields) ??
    delimited(lines, ',', maxFields) ??
    delimited(lines, ';', maxFields) ??
    delimited(lines, '\t', maxFields);
  if (rows?.[0] !== undefined && isLabelled(rows)) {
    throw refusalAt('labelled', rows[0]);
  }
  return rows && cellsOf(rows);
}

function isEmptyField(field: string): boolean {
  return unquote(field) === '';
}

function holdsOneCellEach({ fields }: Row): boolean {
  return fields.every((field) => ONE_CELL.test(unquote(field)));
}

/** True if an empty field comes before a filled one. */
function hasGap({ fields }: Row): boolean {
  const empty = fields.findIndex(isEmptyField);
  return empty >= 0 && empty < fields.findLastIndex((field) => !isEmptyField(field));
}

function delimited(lines: readonly Line[], separator: string, maxFields: number): Row[] | null {
  const split = lines.map((line) => ({ ...line, fields: line.text.split(separator, maxFields) }));
  const width = split.find(({ text }) => !isBlank(text))?.fields.length ?? 0;
  const rows = split.filter(({ text, fields }) => !isBlank(text) || (width > 1 && fields.length === width));
  const side = rows.length;
  if (side < 2 || !rows.every((row) => row.fields.length < maxFields && holdsOneCellEach(row))) {
    return null;
  }
  if (rows.every(({ fields }) => fields.length === side)) {
    return rows;
  }
  const gapped = rows.find(hasGap);
  if (gapped === undefined) {
    return null;
  }
  if (rows.every(({ fields }) => fields.length >= side && fields.slice(side).every(isEmptyField))) {
    return rows.map((row) => ({ ...row, fields: row.fields.slice(0, side) }));
  }
  if (separator !== '\t' || !tabsOnlyAlign(rows)) {
    throw refusalAt('empty-field', gapped);
  }
  return null;
}

/** Extra tabs are mere spacing if every line has as many numbers, and the tabs do not draw a square too. */
function tabsOnlyAlign(rows: readonly Row[]): boolean {
  const counts = rows.map(({ fields }) => fields.filter((field) => !isEmptyField(field)).length);
  const widest = Math.max(
    ...rows.map(({ fields }) => fields.findLastIndex((field) => !isEmptyField(field)) + 1),
  );
  return new Set(counts.filter((count) => count > 0)).size === 1 && widest !== rows.length;
}

/** A Markdown table, or any other drawn with `|` between its cells. */
function pipeTable(all: readonly Line[], maxFields: number): Row[] | null {
  const lines = all.filter(({ text }) => !isBlank(text));
  const unruled = lines.filter(({ text }) => !isRule(text));
  if (unruled.length < 2 || !unruled.every(({ text }) => text.includes('|'))) {
    return null;
  }
  const isWalled = unruled.every(({ text }) => text.trim().startsWith('|') && text.trim().endsWith('|'));
  const split = unruled.map((line) => ({
    ...line,
    fields: (isWalled ? line.text.trim().slice(1, -1) : line.text).split('|', maxFields),
  }));
  const width = split[0]?.fields.length ?? 0;
  // Markdown allows a rule of single dashes, which is a row of empty cells unless there is a row too many.
  const dashes = split.slice(0, 2).findLast(({ fields }) => fields.every((field) => field.trim() === '-'));
  const kept = split.filter((row) => row !== dashes || split.length <= width || split.length > width + 2);
  const isRuled = kept.length < lines.length;
  const rows =
    isRuled && kept.length === width + 1 && isHeading(kept[0]?.fields ?? []) ? kept.slice(1) : kept;
  if (isRuled) {
    requireSquare(rows);
    return rows;
  }
  return rows.every((row) => row.fields.length === rows.length && holdsOneCellEach(row)) ? rows : null;
}

function isRule(text: string): boolean {
  return RULE.test(text) && /--|==|:-|-:/.test(text) && /[|+]/.test(text);
}

function isHeading(fields: readonly string[]): boolean {
  return countsUp(fields) || !fields.some((field) => isNumeric(unquote(field)));
}

/** True for 0, 1, 2… and for 1, 2, 3… */
function countsUp(fields: readonly string[]): boolean {
  return [0, 1].some((first) => fields.every((field, index) => unquote(field) === String(first + index)));
}

/** Numbered rows and columns round a board, as data tools write them, would pass for a larger board. */
function isLabelled([top, ...rest]: readonly Row[]): boolean {
  const [corner = '', ...columns] = top?.fields ?? [];
  const rowLabels = rest.map(({ fields }) => fields[0] ?? '');
  return rest.length > 1 && isEmptyField(corner) && countsUp(columns) && countsUp(rowLabels);
}
