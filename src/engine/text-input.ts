import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export interface Line {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
}

/** Why an input cannot be read as text of any kind. */
export type InputProblem =
  | { readonly kind: 'too-large'; readonly maxBytes: number }
  | { readonly kind: 'binary' | 'rich-text' | 'empty' };

// oxlint-disable-next-line no-control-regex -- these are what tells a binary file from text
const CONTROL_CHARACTER = /[\x00-\x08\x0e-\x1a\x1c-\x1f]/;
const DOS_END_OF_FILE = '\x1a';

/** The text of a file or of something typed, or why there is none. */
export function textOf(input: Uint8Array | string, maxBytes: number): string | InputProblem {
  const size = typeof input === 'string' ? new TextEncoder().encode(input).length : input.length;
  if (size > maxBytes) {
    return { kind: 'too-large', maxBytes };
  }
  const decoded = typeof input === 'string' ? input : legacyHookDecode(input);
  const text = decoded.endsWith(DOS_END_OF_FILE) ? decoded.slice(0, -1) : decoded;
  if (CONTROL_CHARACTER.test(text) || text.startsWith('%PDF-')) {
    return { kind: 'binary' };
  }
  if (text.startsWith('{\\rtf')) {
    return { kind: 'rich-text' };
  }
  return withoutInvisibles(text).trim() === '' ? { kind: 'empty' } : text;
}

/** Each line that has any character in it, whatever the line ends are. */
export function* linesOf(text: string): Generator<Line> {
  const unified = text.replace(/\r\r?\n|[\r\x85\u2028\u2029]/g, '\n');
  let start = 0;
  for (let line = 1; start < unified.length; line++) {
    const found = unified.indexOf('\n', start);
    const end = found < 0 ? unified.length : found;
    if (end > start) {
      yield { line, text: unified.slice(start, end) };
    }
    start = end + 1;
  }
}

/** Drops the zero-width marks that copying leaves. One between digits stays, since it may separate two numbers. */
export function withoutInvisibles(text: string): string {
  return text.replace(/[\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]+/g, (marks, at: number) =>
    /\d\d/.test(text.charAt(at - 1) + text.charAt(at + marks.length)) ? '\u200b' : '',
  );
}
