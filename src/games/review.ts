import type { WorstMove } from '../coach/review.js';
import type { Grid } from '../engine/grid.js';
import type { Deal } from '../engine/play.js';
import type { RuleName } from '../engine/rules.js';
import type { Game, Stretch } from '../store/records/game.js';
import type { GradedMove, Summary } from '../workers/coach.js';
import { WorkerError } from '../workers/errors.js';
import type { JobInput, JobResult } from '../workers/jobs.js';
import { findGame } from './access.js';
import { checkHelp, type CoachingWanted, gridDigest, recordHelp } from './coaching.js';
import { positionAfter, positionWithin, stretchesSince } from './history.js';
import { isRefusal, type Refusal } from './refusals.js';
import type { GameService, Member } from './service.js';
import { MINUTE } from './time.js';
import { type GameView, viewOf } from './views.js';

/** A review or a replay covers a game's last moves: this many, and fewer on a large board. */
const MAX_REVIEWED_MOVES = 20_000;
const MAX_REVIEWED_CELLS = 4_000_000;
/** A review that took longer than this could no longer be shown, so it must not mark the game. */
const GIVE_UP_AFTER = 10 * MINUTE;

/** A bad move, with the grid that it was played from. */
interface Fault extends WorstMove {
  readonly grid: Grid;
}

export interface GameReview {
  /** As it stands after the review, which marks a game in progress as assisted. */
  readonly game: GameView;
  readonly summary: Summary;
  readonly faults: readonly Fault[];
}

/** The moves of a game that may be gone over. Its functions do the slow work, and keep the seed to themselves. */
export interface Reviewable {
  readonly game: GameView;
  /** From 1. It is later than that only in a long game. */
  readonly firstMove: number;
  review(
    labels: JobInput<'summary'>['labels'],
    onProgress: (done: number, total: number) => void,
  ): Promise<GameReview | Refusal>;
  drawReplay(options: Pick<JobInput<'replay'>, 'labels' | 'maxBytes'>): Promise<JobResult<'replay'>>;
}

/** Marks nothing, so the player can still be asked first. */
export function gameToReview(
  service: GameService,
  member: Member,
  wanted: CoachingWanted,
): Promise<Reviewable | Refusal> {
  return service.store.transact(async (tx): Promise<Reviewable | Refusal> => {
    const game = await findGame(service, tx, member, wanted.gameId, 'review');
    if (isRefusal(game)) return game;
    const { grid, moves } = game.position;
    const most = Math.min(MAX_REVIEWED_MOVES, Math.floor(MAX_REVIEWED_CELLS / grid.length));
    const stretches = await stretchesSince(tx, game, moves - most);
    const from = stretches[0]?.from;
    if (!from) return { refusal: 'nothing-to-review' };
    return (
      (await checkHelp(tx, member, game, from.grid, wanted)) ?? {
        game: viewOf(game),
        firstMove: from.moves + 1,
        review: (labels, onProgress) => review(service, member, game, stretches, labels, onProgress),
        drawReplay: (options) =>
          service.workers.run('replay', {
            ...options,
            deal: dealOf(game),
            from,
            keys: stretches.map(({ keys }) => keys).join(''),
          }),
      }
    );
  });
}

async function review(
  service: GameService,
  member: Member,
  game: Game,
  stretches: readonly Stretch[],
  ...[labels, onProgress]: Parameters<Reviewable['review']>
): Promise<GameReview | Refusal> {
  const { workers, clock } = service;
  const total = stretches.reduce((sum, { keys }) => sum + keys.length, 0);
  const weights = await workers.weightsFor(game.position.grid);
  const giveUpAt = clock.now() + GIVE_UP_AFTER;
  const moves: GradedMove[] = [];
  // Each stretch is a job of its own, so that a short review is never stuck behind a long one.
  for (const stretch of stretches) {
    onProgress(moves.length, total);
    moves.push(...(await workers.run('grade', { ...stretch, deal: dealOf(game), weights })));
    if (clock.now() > giveUpAt) throw new WorkerError('overran', 'a review waited too long for the workers');
  }
  const summary = await workers.run('summary', { moves, labels });
  const faults: Fault[] = [];
  for (const worst of summary.worst) {
    const stretch = stretches.findLast(({ from }) => from.moves < worst.move);
    if (stretch) faults.push({ ...worst, grid: (await positionWithin(game, stretch, worst.move - 1)).grid });
  }
  const helped = await recordHelp(service, member, viewOf(game), 'review');
  return isRefusal(helped) ? helped : { game: helped, summary, faults };
}

function dealOf({ rules, seed }: Game): Deal {
  return { rules, seed };
}

/** The grid that a move was played from, unless an undo has since made it another than the one reviewed. */
export async function gridToRetry(
  service: GameService,
  member: Member,
  wanted: { readonly gameId: string; readonly move: number; readonly digest: string },
): Promise<{ rules: RuleName; grid: Grid } | Refusal> {
  const game = await findGame(service, service.store, member, wanted.gameId, 'review');
  if (isRefusal(game)) return game;
  const before = wanted.move - 1;
  const reached = Number.isInteger(before) && before >= 0 && before <= game.position.moves;
  const grid = reached ? (await positionAfter(service.store, game, before)).grid : null;
  return grid && gridDigest(grid) === wanted.digest
    ? { rules: game.rules, grid }
    : { refusal: 'review-outdated' };
}
