import { hash } from 'node:crypto';

/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** Draws from a source of 32-bit words without bias, as Python does: top bits, until they fit. */
export function randomFromWords(nextWord: () => number): Random {
  return (bound) => {
    const spareBits = Math.clz32(bound);
    let drawn = nextWord() >>> spareBits;
    while (drawn >= bound) {
      drawn = nextWord() >>> spareBits;
    }
    return drawn;
  };
}

const HEX_WORD = 8;

/**
 * The draws for one move of a seeded game; move 0 is the start. They depend on nothing else, so a
 * move that is undone and played again spawns the same. Stored games rely on this exact stream.
 */
export function seededRandom(seed: string, moveNumber: number): Random {
  let block = 0;
  let digits = '';
  return randomFromWords(() => {
    if (digits === '') {
      digits = hash('sha256', `${seed}:${moveNumber}:${block}`);
      block++;
    }
    const word = Number.parseInt(digits.slice(0, HEX_WORD), 16);
    digits = digits.slice(HEX_WORD);
    return word;
  });
}
