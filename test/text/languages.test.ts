import { describe, expect, it, vi } from 'vitest';
import { boardFrame } from '../../src/commands/board/frame.js';
import { addCatalogue, english, translatorFor } from '../../src/text/catalogue.js';
import { listOf } from '../../src/text/format.js';
import { ARROW, LAST_MOVE_BOARD, MARCH } from '../support/boards.js';
import { englishIn, PSEUDO_SOURCE } from '../support/pseudo-language.js';
import { openServer } from '../support/server.js';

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
    const asked = ['en-GB', 'es-419', 'es-ES', 'pt-BR', 'zh-CN', 'zh-TW', 'ja', undefined];
    expect(asked.map((locale) => translatorFor(locale).locale).join(' ')).toBe(
      'en es es pt-BR zh-CN en en en',
    );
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
    expect(t('days', { days: 21 })).toBe('21 days');
    expect(t('board-score', { score: 1024 })).toBe('Score 1,024');
    expect(translatorFor('de')('board-score', { score: 1024 })).toBe('Score 1,024');
  });
});

describe('in a pseudo-language', () => {
  // Everyone on the stand-in has this locale. Anything that ignores it comes out in English.
  addCatalogue('en-US', () => PSEUDO_SOURCE);

  it('no English is left in boards, replies and refusals', async () => {
    const { run, guild, player, friend, manager } = await openServer();
    guild.members.get(player).nick = 'Игрок';
    guild.members.get(friend).nick = 'Друг';
    await run(player, '2048 settings', { style: 'spoken' });
    const ending = await run(friend, '2048 start', { board: LAST_MOVE_BOARD });
    await friend.click(ending, ARROW.a).reply();
    const messages = [ending];
    for (const [command, options] of [
      ['2048 show'],
      ['2048 start', { board: '1 2 3' }],
      ['2048 start'],
      ['2048 move', { keys: 'awd' }],
      ['2048 move', { keys: '?' }],
      ['2048 undo'],
      ['2048 share'],
      ['2048 coop'],
      ['2048 duel', { opponent: friend }],
      ['2048 help'],
      ['2048 top', { period: 'all' }],
      ['2048 stats'],
      ['2048 data', { action: 'notice' }],
      ['2048 quit'],
    ]) {
      messages.push(await run(player, command, options));
    }
    messages.push(await run(manager, '2048-mod reset', { user: player }));
    for (const message of messages) {
      expect(message.content).toMatch(/\p{sc=Cyrillic}/u);
      expect(message.content).not.toMatch(/[\u2066-\u2069]/);
      // A rule set keeps the name that is typed in commands.
      expect(englishIn(message).filter((word) => word !== 'twos')).toEqual([]);
    }
  });

  it('a board keeps its language when a reaction redraws it after a restart', async () => {
    const { run, player, says, restart } = await openServer();
    const board = await run(player, '2048 start', MARCH);
    await expect.poll(() => board.reactions.length).toBe(4);
    await restart();
    player.react(board, ARROW.a);
    await says(board, / · 1 \p{sc=Cyrillic}/u);
    expect(englishIn(board)).toEqual([]);
  });
});

it('a held-back board says that the buttons are quicker, and has them even for reactions only', async () => {
  const { run, player, game, store } = await openServer();
  const played = await game(await run(player, '2048 start'));
  const preferences = { style: null, controls: 'reactions', language: null };
  const message = { serial: 1, locale: 'en', canReact: true, canAttach: true, fault: null, preferences };
  const usual = await boardFrame(await store(), played, { ...message, heldBack: false });
  const held = await boardFrame(await store(), played, { ...message, heldBack: true });
  expect(usual.rows).toEqual(held.rows.slice(1));
  expect(held.rows[0].components).toHaveLength(4);
  expect(held.content.replace(usual.content, '')).toMatch(/^\n-# .*The buttons are quicker\.$/);
});
