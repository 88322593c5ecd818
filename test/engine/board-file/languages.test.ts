import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { printBoxedGrid } from '../../../src/render/box.js';
import { plainBoard } from '../../../src/render/plain.js';
import { spokenBoard } from '../../../src/render/spoken.js';
import { boardGrids } from '../../support/grids.js';
import { fenced, read } from './support.js';

/** Made up for this test, with the shapes that real translations may take. */
const LANGUAGES = {
  German: {
    counts: '12.345 Punkte · 1.024 Züge · mit Hilfe',
    shared: (who, size) => `${who} hat ein ${size}-Brett geteilt: Ecke`,
    status: '3 Züge gespielt: +1.024\n2048 erreicht!',
    words: { row: (n, cells) => `${n}. Zeile: ${cells}.`, empty: 'leer', emptyRow: 'ganz leer' },
  },
  French: {
    counts: 'Score\u00a0: 12\u202f045 · 1\u202f024 coups',
    shared: (who, size) => `${who} a partagé une grille ${size}\u00a0: coin`,
    status: 'Gauche\u00a0: +1\u202f024',
    words: { row: (n, cells) => `Ligne ${n}\u00a0: ${cells}.`, empty: 'case vide', emptyRow: 'vide' },
  },
  Russian: {
    counts: 'Счёт −12\u00a0045 · 21 ход',
    shared: (who, size) => `${who} делится полем ${size}`,
    status: 'Влево: +8\n-# 2 игрока',
    words: { row: (n, cells) => `Ряд ${n}: ${cells}.`, empty: 'пусто', emptyRow: 'весь пустой' },
  },
  Japanese: {
    counts: '1,024点 · 5手',
    shared: (who, size) => `${who}さんが${size}の盤面を共有しました：角`,
    status: '3手：+8\n2048を達成！',
    words: {
      row: (n, cells) => `${n}行目：${cells.replaceAll(', ', '、')}。`,
      empty: '空',
      emptyRow: 'すべて空',
    },
  },
  Chinese: {
    counts: '得分 \u20681,024\u2069 · \u20685\u2069 步',
    shared: (who, size) => `${who} 分享了 ${size} 棋盘`,
    status: '左：+8',
    words: {
      row: (n, cells) => `第\u2068${n}\u2069行：\u2068${cells}\u2069。`,
      empty: '空',
      emptyRow: '全空',
    },
  },
  Hindi: {
    counts: 'स्कोर 1,23,456 · 7 चालें',
    shared: (who, size) => `${who} ने ${size} बोर्ड साझा किया`,
    status: 'बाएँ: +8',
    words: { row: (n, cells) => `पंक्ति ${n}: ${cells}.`, empty: 'खाली', emptyRow: 'पूरी खाली' },
  },
};

describe.each(Object.entries(LANGUAGES))('in %s', (_, { counts, shared, status, words }) => {
  const spoken = (grid) => spokenBoard(grid, words);

  it('a message reads back in every style, with or without its fences', () => {
    const styles = fc.constantFrom(plainBoard, printBoxedGrid, spoken);
    const players = fc.constantFrom('<@123>', '@Ива · 7', '元プレイヤー');
    fc.assert(
      fc.property(boardGrids, styles, players, (grid, style, player) => {
        const side = Math.sqrt(grid.length);
        // A shared post is always plain. In the other styles it is known only with its mention.
        const author = style === plainBoard ? player : '@a';
        for (const heading of [`${player} · ${counts}`, shared(author, `${side}×${side}`)]) {
          expect(read(`${heading}\n${fenced(style(grid))}\n${status}`)).toEqual(grid);
          expect(read(`${heading}\n${style(grid)}${status}`)).toEqual(grid);
        }
      }),
    );
  });

  it('spoken rows read back alone, under a title, and on one line', () => {
    fc.assert(
      fc.property(boardGrids, (grid) => {
        expect(read(spoken(grid))).toEqual(grid);
        expect(read(`Level 1: hard\n${spoken(grid)}`)).toEqual(grid);
        expect(read(spoken(grid).replaceAll('\n', ' '))).toEqual(grid);
      }),
    );
  });

  it.each([plainBoard, printBoxedGrid, spoken])('a copy that lacks whole rows is refused (%#)', (style) => {
    const rows = style([2, 0, 0, 4, 0, 0, 0, 0, 8, 8, 0, 2, 0, 4, 2, 128]).trimEnd().split('\n');
    for (let kept = 1; kept < rows.length; kept++) {
      expect(read(`@a · ${counts}\n${rows.slice(0, kept).join('\n')}`)).toHaveProperty('kind');
    }
  });

  it('spoken rows cut anywhere are refused', () => {
    const whole = spoken([2, 4, 0, 128]).trimEnd();
    for (let length = 1; length < whole.length; length++) {
      expect(read(whole.slice(0, length))).toHaveProperty('kind');
    }
  });
});

it.each([
  'Row 1: all empty.\nRow 2: 2, empty, minus 5.\nRow 3: 4, 4, 1024.\n',
  '0       0       0\n2       0       -5\n4       4       1024\n',
])('reads the messages of version 1.0: %j', (rows) => {
  const grid = [0, 0, 0, 2, 0, -5, 4, 4, 1024];
  const status =
    'Played 3 moves: +8\n@Rival: 1,024\n-# Your earlier game is shelved: `/2048 resume` goes back to it.';
  for (const heading of [
    '<@1> · Score 1,234 · 14 moves · quick rules · assisted',
    'Co-op · Score 0 · 1 move',
    '@Ann shared a 3×3 board: Hard',
  ]) {
    expect(read(`${heading}\n${fenced(rows)}\n${status}`)).toEqual(grid);
    expect(read(`${heading}\n${rows}${status}`)).toEqual(grid);
  }
});

it.each([
  ['Ряд 1: пусто, 2.\nРяд 2: два, 2.', 'два'],
  ['Ряд 1: пусто, 2.\nРяд 2: минус 5, 2.', 'минус 5'],
])('does not guess what a second word means: %j', (input, text) => {
  expect(read(input)).toEqual({ kind: 'not-a-number', line: 2, text });
});
