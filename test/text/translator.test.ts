import { describe, expect, it, vi } from 'vitest';
import { addCatalogue, english, translatorFor } from '../../src/text/catalogue.js';
import { listOf } from '../../src/text/format.js';

describe('a translator', () => {
  it('throws on an unknown id or a missing argument', () => {
    expect(() => english('no-such-id')).toThrow('"no-such-id": not in locales/en');
    expect(() => english('board-score')).toThrow('$score');
    expect(() => english('board-moved', { direction: 'Left' })).toThrow('$gained');
  });

  it('keeps cached texts apart, also once its cache is full', () => {
    const counts = Array.from({ length: 5000 }, (_, moves) => moves);
    const plain = counts.map((moves) => english('moves', { moves }));
    for (let pass = 0; pass < 2; pass++)
      expect(counts.map((moves) => english('moves', { moves }, moves))).toEqual(plain);
    expect(english('board-score', { score: 1 }, 1)).toBe('Score 1');
  });

  it('is the closest catalogue, which is read once and only when it is used', () => {
    const read = vi.fn(() => 'button-undo = Deshacer');
    for (const locale of ['es', 'pt-PT', 'pt-BR', 'zh-CN']) addCatalogue(locale, read);
    const asked = ['en-GB', 'es-419', 'es-ES', 'pt-BR', 'zh-CN', 'sw', undefined];
    expect(asked.map((locale) => translatorFor(locale).locale).join(' ')).toBe('en es es pt-BR zh-CN en en');
    expect(translatorFor('zh-TW').locale).not.toBe('zh-CN');
    expect(read).not.toHaveBeenCalled();
    expect(translatorFor('es-419')('button-undo')).toBe('Deshacer');
    expect(translatorFor('es-ES')('button-hint')).toBe('Hint');
    expect(read).toHaveBeenCalledOnce();
  });

  it('follows its catalogue’s plurals, numbers, lists and dates, and English where that lacks a message', () => {
    const source = [
      'moves = {$moves} {$moves ->\n [one] ход\n [few] хода\n *[many] ходов\n}',
      'date = {DATETIME($date, day: "numeric", month: "long")}',
      'board-score = Счёт {$misspelt}',
    ];
    const t = addCatalogue('ru', () => source.join('\n'));
    expect([21, 3, 12_005].map((moves) => t('moves', { moves }))).toEqual([
      '21 ход',
      '3 хода',
      '12\u00a0005 ходов',
    ]);
    expect(t('date', { date: new Date('2026-03-01T00:00Z') })).toBe('1 марта');
    expect(listOf(t, ['а', 'б'], 'long')).toBe('а и б');
    expect(listOf(t, ['а', 'б'])).toBe('а, б');
    expect(t('days', { days: 21 })).toBe('21 days');
    expect(t('board-score', { score: 1024 })).toBe('Score 1,024');
    expect(translatorFor('sw')('board-score', { score: 1024 })).toBe('Score 1,024');
  });
});
