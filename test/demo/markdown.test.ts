import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Markup, parseMarkdown } from '../../src/demo/page/markdown.js';

function outline(part: Markup): string {
  if ('text' in part) return part.kind === 'text' ? part.text : `${part.kind}(${part.text})`;
  const inner = part.children.map(outline).join('');
  return part.kind === 'line' ? inner : `${part.kind}(${inner})`;
}

const read = (content: string) => parseMarkdown(content, { 1: '@Player', 2: '#general' }).map(outline);

it.each([
  ['**a *b* c** __d__ ~~e~~ ||f|| _g_', ['bold(a italic(b) c) underline(d) strike(e) spoiler(f) italic(g)']],
  ['snake_case_name, 2 * 3 * 4', ['snake_case_name, 2 * 3 * 4']],
  ['top\n```\n0  **2**\n4  0\n```\n-# small', ['top', 'block(0  **2**\n4  0)', 'subtext(small)']],
  ['```text\n2\n```', ['block(2)']],
  ['`**a**` and ``b`c``', ['code(**a**) and code(b`c)']],
  [
    '<@1> in <#2>, <@3>: </2048 start:9>',
    ['mention(@Player) in mention(#general), mention(@unknown): mention(/2048 start)'],
  ],
  ['## Title\n- item\n> said', ['heading(Title)', 'bullet(item)', 'quote(said)']],
  ['[a](<https://a.example/>) [b](javascript:alert(1))', ['link(a) [b](javascript:alert(1))']],
  [`<t:${Math.round(Date.now() / 1000) + 3 * 86_400}:R>`, ['time(in 3 days)']],
])('reads %j', (content, expected) => {
  expect(read(content)).toEqual(expected);
});

it('shows escaped text as it was written', () => {
  const text = fc.string({ unit: fc.constantFrom(...'*_~|`\\<>@#-[]():/ a1'.split('')), minLength: 1 });
  fc.assert(
    fc.property(text, (written) => {
      expect(read(written.replace(/[^a1 ]/g, '\\$&'))).toEqual([written]);
    }),
  );
});
