import { expect, it } from 'vitest';
import { decodeText } from '../../src/engine/decode.js';

const TEXT = 'Café “€5” – 2 4\n';
const littleEndian = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', littleEndian(`\ufeff${TEXT}`)],
  ['UTF-16BE', littleEndian(`\ufeff${TEXT}`).swap16()],
  ['UTF-16LE without a BOM', littleEndian(TEXT)],
  ['UTF-16BE without a BOM', littleEndian(TEXT).swap16()],
  ['Windows-1252', Buffer.from('Caf\xe9 \x93\x805\x94 \x96 2 4\n', 'latin1')],
])('decodes %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});
