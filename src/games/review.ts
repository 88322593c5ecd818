import type { Game } from '../store/records/game.js';
import type { JobInput, JobResult } from '../workers/jobs.js';
import { findGame } from './access.js';
import { checkConsent, type CoachingWanted, recordHelp } from './coaching.js';
import { stretchesSince } from './history.js';
import { isRefusal, type Refusal } from './refusals.js';
import type { GameService, Member } from './service.js';
import { checkNotCopied } from './study/fair-play.js';
import { defaultGameId } from './study/finished.js';
import { type Graded, type GradingOptions, gradeRecording, mostReviewedMoves } from './study/grading.js';
import { learnFrom } from './study/mistakes.js';
import { storeReview } from './study/stored-reviews.js';
import { type GameView, viewOf } from './views.js';

declare module './refusals.js' {
  interface RefusalDetails {
    'review-gone': None;
    'two-reviews': None;
    'unknown-game': None;
    'download-unfinished': None;
    'nothing-to-practise': None;
    'practice-done': { nextAt: number };
  }
}

export interface Findings extends Graded {
  readonly reviewId: string;
  /** As it stands after the review, which marks a game in progress as assisted. Null for an imported replay. */
  readonly game: GameView | null;
  /** The game's moves may not be shown or copied yet, beyond the review itself. */
  readonly isLocked: boolean;
}

/** The moves of a game that may be gone over. Its functions do the slow work, and keep the seed to themselves. */
export interface Reviewable {
  readonly game: GameView;
  /** From 1. It is later than that only in a long game. */
  readonly firstMove: number;
  review(options: GradingOptions): Promise<Findings | Refusal>;
  /** Adds to the player's practice and accuracy as a review does, and shows nothing. */
  findMistakes(onProgress: GradingOptions['onProgress']): Promise<void>;
  drawReplay(options: Pick<JobInput<'replay'>, 'labels' | 'maxBytes'>): Promise<JobResult<'replay'>>;
}

/** Marks nothing, so the player can still be asked first. With no id, it is the game in hand or the last finished. */
export async function gameToReview(
  service: GameService,
  member: Member,
  wanted: CoachingWanted,
): Promise<Reviewable | Refusal> {
  const gameId = wanted.gameId ?? (await defaultGameId(service, member));
  return service.store.transact(async (tx): Promise<Reviewable | Refusal> => {
    const game = await findGame(service, tx, member, gameId, 'review');
    if (isRefusal(game)) return game;
    const { grid, moves } = game.position;
    const stretches = await stretchesSince(tx, game, moves - mostReviewedMoves(grid));
    const from = stretches[0]?.from;
    if (!from) return { refusal: 'nothing-to-review' };
    const keys = stretches.map((stretch) => stretch.keys).join('');
    const played = { deal: { rules: game.rules, seed: game.seed }, from, keys };
    return (
      checkConsent(game, wanted) ?? {
        game: viewOf(game),
        firstMove: from.moves + 1,
        async review(options) {
          const graded = await gradeGame(service, member, game, played, options);
          return isRefusal(graded) ? graded : keepFindings(service, member, game, graded);
        },
        async findMistakes(onProgress) {
          const graded = await gradeGame(service, member, game, played, { labels: null, onProgress });
          if (isRefusal(graded)) return;
          await service.store.transact(async (later) => {
            const current = await findGame(service, later, member, game.id, 'review');
            if (!isRefusal(current)) await learnFrom(service, later, member, current, graded);
          });
        },
        drawReplay: (options) => service.workers.run('replay', { ...options, ...played }),
      }
    );
  });
}

async function gradeGame(
  service: GameService,
  member: Member,
  game: Game,
  played: JobInput<'record'>,
  options: GradingOptions,
): Promise<Graded | Refusal> {
  const startedAt = service.clock.now();
  options.onProgress(0, played.keys.length);
  const recording = await service.workers.run('record', played);
  // Nobody chooses the tiles of a game from the usual start, so it cannot have been made as a copy.
  const copied = game.origin === 'custom' && (await checkNotCopied(service, member, recording));
  return copied || gradeRecording(service, recording, options, startedAt);
}

async function keepFindings(
  service: GameService,
  member: Member,
  seen: Game,
  graded: Graded,
): Promise<Findings | Refusal> {
  const helped = await recordHelp(service, member, viewOf(seen), 'review');
  if (isRefusal(helped)) return helped;
  return service.store.transact(async (tx): Promise<Findings | Refusal> => {
    const game = await findGame(service, tx, member, seen.id, 'review');
    if (isRefusal(game)) return game;
    // The game may have gone on, or ended, while it was graded.
    await learnFrom(service, tx, member, seen, graded);
    return {
      ...graded,
      reviewId: await storeReview(service, tx, member, game.id, graded),
      game: viewOf(game),
      isLocked: isRefusal(await findGame(service, tx, member, game.id, 'share')),
    };
  });
}
