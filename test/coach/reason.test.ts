import { describe, expect, test } from 'vitest';
import { analyse } from '../../src/coach/analyse.js';
import { HINT_LIMIT } from '../../src/coach/budget.js';
import { oddsOf } from '../../src/coach/odds.js';
import { reasonAgainst } from '../../src/coach/reason.js';
import { riskOf } from '../../src/coach/risk.js';
import { hintText, reasonText } from '../../src/commands/coach/text.js';
import { english } from '../../src/text/catalogue.js';
import { legalKeys, playGame } from './support.js';

const gridOf = (text) => text.split(/[ /]+/).map(Number);

function why(board, played, best, loss = 0.2) {
  const ranked = [
    { key: best, value: 1, loss: 0 },
    { key: played, value: 1 - loss, loss },
  ];
  return reasonText(english, { reason: reasonAgainst(gridOf(board), ranked[1], ranked, oddsOf('original')) });
}

test.each([
  ['1024 512 256 128/8 16 32 64/2 8 16 32/0 8 16 32', 'a', 'w', 'It loses the game.'],
  ['2 8 4 2/32 16 8 2/64 32 16 8/256 64 32 16', 's', 'w', 'It has a 90% risk of losing at once.'],
  ['256 8 4 0/2 0 0 2/0 0 0 0/0 0 0 0', 's', 'a', 'It pulls the 256 out of its corner.'],
  ['0 256 8 0/2 0 0 4/0 0 0 0/0 0 0 0', 'd', 'a', 'It misses the chance to put the 256 in a corner.'],
  ['8 256 4 2/0 4 0 0/0 0 0 0/0 0 2 0', 's', 'w', 'It pulls the 256 away from the edge.'],
  ['256 64 16 8/32 8 4 0/4 0 0 0/2 0 2 0', 's', 'a', 'It breaks the top row.'],
  [
    '0 0 0 0/0 0 0 0/4 0 16 8/256 64 32 8',
    'a',
    's',
    'It can force Up, which pulls your biggest tile out of its corner.',
  ],
  ['256 0 0 0/0 32 0 0/4 32 0 0/2 0 0 0', 'a', 'w', 'It misses the chance to merge two 32 tiles.'],
])('on %s, %s instead of %s: %s', (board, played, best, words) => {
  expect(why(board, played, best)).toBe(words);
});

test('a good move gets no reason', () => {
  expect(why('256 8 4 0/2 0 0 2/0 0 0 0/0 0 0 0', 's', 'a', 0.02)).toBeNull();
});

describe('a hint', () => {
  const game = { position: { moves: 0 } };

  test('never shows a risk that a better move exceeds, and gives every fault a reason', () => {
    const grids = ['a', 'b', 'c', 'd', 'e', 'f'].flatMap((seed) =>
      playGame((grid) => legalKeys(grid)[0], { side: 3, seed })
        .moves.slice(-8)
        .map(({ grid }) => grid),
    );
    let shown = 0;
    for (const grid of grids) {
      const { moves } = analyse(grid, 'original', { depth: 4 }, null);
      const risks = moves.filter(({ reason }) => reason?.kind === 'risk');
      for (const [place, { reason, verdict }] of moves.entries()) {
        expect(reason === null).toBe(['best', 'good'].includes(verdict));
        const highest = Math.max(
          ...moves.slice(0, place).map(({ key }) => riskOf(grid, key, oddsOf('original'), 5)),
        );
        expect(reason?.risk ?? 1).toBeGreaterThanOrEqual(highest);
      }
      const figures = hintText(english, game, { moves }).match(/%|loses the game/g) ?? [];
      expect(figures).toHaveLength(risks.length);
      shown += risks.length;
    }
    expect(shown).toBeGreaterThan(5);
  });

  test('shows no figure when the best move is the riskier one', () => {
    const moves = [
      { key: 'd', verdict: 'best', risk: 0.55, reason: null },
      { key: 'a', verdict: 'blunder', risk: 0.26, reason: { kind: 'later' } },
    ];
    expect(hintText(english, game, { moves })).toMatch(/^[^%]*Every move is risky here[^%]*$/);
  });

  test('says when the game is lost', () => {
    const analysis = analyse(gridOf('2 4 8/16 32 64/128 2 2'), 'twos', HINT_LIMIT, null);
    expect(hintText(english, game, analysis)).toMatch(/Right is just as good[^]*whatever you play/);
  });
});
