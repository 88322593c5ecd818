import type { AnalysedMove, Analysis } from '../coach/analyse.js';
import type { Review, WorstMove } from '../coach/review.js';
import type { Verdict } from '../coach/verdict.js';
import { type Key, KEYS } from '../engine/moves.js';
import type { GameView } from '../games/views.js';
import { ARROWS, DIRECTIONS, summary } from './board.js';
import { aside, counted, lines, number } from './format.js';

export const COACH = {
  hint: 'Ask the coach for the best move',
  review: 'Go over your game: accuracy, a chart and your worst moves',
  hintAnyway: 'Hint anyway',
  reviewAnyway: 'Review anyway',
  askToReview:
    'This game is still in progress, so a review counts as help, and the game would no longer count for the leaderboard. Once it is over, a review is free.',
  replay: 'Replay',
  stillWorking: 'The coach is still working on your last request. Ask again once it has answered.',
  nowAssisted: 'This game counts as assisted.',
  faultless: 'The coach would not have played any move differently.',
  tryIt:
    '“Gave up” is how much worse a move was than the best. **Try it** starts an unranked game from there.',
  positionsAttached: 'The positions are in the attached files.',
  cannotAttach: 'The bot may not attach files here, so some of this review is left out.',
  replayCannotAttach: 'A replay is a picture, and the bot may not attach files here.',
  replayTooLarge: 'Not even a short replay fits the upload limit here.',
} as const;

/** Drawn into pictures, whose font has Latin letters only. */
export const PICTURE_LABELS = { score: 'Score', loss: 'How much each move gave up', move: 'Move' } as const;

const COMPARISONS: Readonly<Record<Verdict, string>> = {
  best: 'just as good',
  good: 'nearly as good',
  inaccuracy: 'a little worse',
  mistake: 'clearly worse',
  blunder: 'much worse',
};

const VERDICTS: Readonly<Record<Verdict, readonly [one: string, several: string]>> = {
  best: ['best', 'best'],
  good: ['good', 'good'],
  inaccuracy: ['inaccuracy', 'inaccuracies'],
  mistake: ['mistake', 'mistakes'],
  blunder: ['blunder', 'blunders'],
};

/** A smaller chance of losing is not worth a player's worry. */
const NOTABLE_RISK = 0.01;
const BAR_LENGTH = 10;

function direction(key: Key): string {
  return `${ARROWS[key]} ${DIRECTIONS[key]}`;
}

/** Never rounds something to nothing, or nearly all to all. */
function percent(share: number): string {
  if (share > 0 && share < 0.01) return 'under 1%';
  return `${share >= 1 - 1e-9 ? 100 : Math.min(99, Math.round(share * 100))}%`;
}

export function hintText(
  game: GameView,
  { moves, riskMoves }: Pick<Analysis, 'moves' | 'riskMoves'>,
): string {
  const soon = riskMoves === 1 ? 'at once' : `within ${riskMoves} moves`;
  const danger = ({ risk }: AnalysedMove): string =>
    risk < NOTABLE_RISK ? '' : ` (${percent(risk)} risk of losing ${soon})`;
  const ranked = moves.map((move, place) =>
    place === 0
      ? `**${direction(move.key)}** is ${moves.length === 1 ? 'the only move' : 'the best move'}${danger(move)}`
      : `${direction(move.key)} is ${COMPARISONS[move.verdict]}${danger(move)}`,
  );
  const blocked = KEYS.filter((key) => !moves.some((move) => move.key === key));
  return lines(
    ...ranked,
    ...blocked.map((key) => `${direction(key)} is blocked`),
    aside(`For move ${number(game.position.moves + 1)}. ${COACH.nowAssisted}`),
  );
}

export function reviewProgress(done: number, total: number): string {
  const filled = Math.floor((BAR_LENGTH * done) / total);
  return `Reviewing… ${number(done)} of ${counted(total, 'move')}\n${'▰'.repeat(filled)}${'▱'.repeat(BAR_LENGTH - filled)}`;
}

/** Says so where only the moves from `firstMove` on were gone through. */
function coverage({ position }: GameView, firstMove: number): string | null {
  return firstMove === 1
    ? null
    : aside(`A long game: this covers moves ${number(firstMove)} to ${number(position.moves)}.`);
}

export function reviewHeading(
  game: GameView,
  firstMove: number,
  review: Pick<Review, 'accuracy' | 'counts'>,
): string {
  const tally = Object.entries(VERDICTS).flatMap(([verdict, [one, several]]) => {
    const count = review.counts[verdict as Verdict];
    return count === 0 ? [] : [`${number(count)} ${count === 1 ? one : several}`];
  });
  return lines(
    `**Accuracy ${percent(review.accuracy / 100)}**`,
    summary(game),
    `Moves: ${tally.join(', ')}`,
    coverage(game, firstMove),
  );
}

export function slipHeading({ move, verdict, loss }: WorstMove, place: number): string {
  const name = verdict === 'good' ? 'small slip' : VERDICTS[verdict][0];
  return `**#${place} · Move ${number(move)}** · ${name}, gave up ${percent(loss)}`;
}

export function slipAdvice({ played, best }: WorstMove): string {
  return `You played ${direction(played)}. Better: **${direction(best)}**`;
}

export function tryLabel(place: number): string {
  return `Try it #${place}`;
}

export function retryTitle(move: number): string {
  return `Second try at move ${number(move)}`;
}

export function chartAltText(game: GameView, worst: readonly WorstMove[]): string {
  const marks = worst.map(({ move, loss }) => ` Move ${number(move)} gave up ${percent(loss)}.`);
  return `A chart of the score, which reaches ${number(game.position.score)}, and of how much each move gave up.${marks.join('')}`;
}

export function replayHeading(game: GameView): string {
  return `Replay: ${summary(game)}`;
}

export function replayText(game: GameView, firstMove: number, frames: number): string {
  const positions = game.position.moves - firstMove + 2;
  return lines(
    replayHeading(game),
    coverage(game, firstMove),
    frames < positions &&
      aside(`It shows ${number(frames)} of the ${number(positions)} positions, evenly spaced.`),
  );
}
