import { MAX_DEPTH } from './budget.js';

// What each move looks worth before it is searched, for each depth of the search now running.
const guesses = new Float64Array(4 * (MAX_DEPTH + 1));

export function setGuess(depth: number, move: number, guess: number): void {
  guesses[4 * depth + move] = guess;
}

/** The most promising move not yet taken, or -1 if none looks worth more than `bar`. */
export function takeBestGuess(depth: number, bar: number): number {
  let best = -1;
  let bestGuess = bar;
  for (let move = 0; move < 4; move++) {
    const guess = guesses[4 * depth + move] ?? 0;
    if (guess > bestGuess) {
      best = move;
      bestGuess = guess;
    }
  }
  if (best >= 0) {
    setGuess(depth, best, 0);
  }
  return best;
}
