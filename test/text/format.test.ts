import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clip, verbatim } from '../../src/text/format.js';

const texts = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 150 }), fc.string({ maxLength: 150 }));

describe('a user’s text', () => {
  it('reads as typed once Discord has removed the escapes, and leaves it no markup', () => {
    const property = fc.property(texts, (text) => {
      const written = verbatim(text);
      expect(written.replaceAll('@\u200B', '@').replaceAll(/\\(.)/g, '$1')).toBe(clip(text, 100));
      expect(written.replaceAll(/\\./g, '')).not.toMatch(/[*_~`|<>[\]#@:/\n\\]/);
    });
    fc.assert(property, { numRuns: 500 });
  });

  it('is clipped to one line, between whole characters', () => {
    expect(clip(' a\r\n\u202Eb ', 10)).toBe('a b');
    expect(clip('ab👩‍👩‍👧cd', 6)).toBe('ab…');
    fc.assert(fc.property(texts, (text) => clip(text, 20).length <= 20 && clip(text, 20).isWellFormed()));
  });
});
