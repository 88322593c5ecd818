import type { BoardProblem } from '../engine/board-file/parse.js';
import type { Game, ModeName } from '../store/records/game.js';

type None = Record<never, never>;

/** Each reason for saying no, with what its wording needs. */
interface RefusalDetails {
  'no-game': None;
  'game-gone': None;
  'not-yours': None;
  'old-board': { mode: ModeName };
  'board-changed': None;
  ended: { game: Game };
  'move-limit': { limit: number };
  'nothing-to-undo': None;
  'would-unrank': { game: Game };
  'ranked-copy': None;
  'hint-overtaken': None;
  'nothing-to-review': None;
  'review-outdated': None;
  'daily-used': { nextAt: number };
  'daily-closed': { nextAt: number };
  'daily-unaided': None;
  'daily-secret': { until: number };
  'no-daily-game': None;
  'no-such-daily': None;
  'bad-zone': { text: string };
  'bad-keys': { character: string };
  'key-count': { count: number; limit: number };
  'shelf-full': { games: Game[] };
  'shelf-empty': None;
  'not-shelved': None;
  'no-draft': None;
  'two-boards': None;
  'size-mismatch': { size: number; side: number };
  'bad-board': { problem: BoardProblem; fileName: string | null };
  'no-board-here': None;
  'several-boards': None;
  'file-missing': { fileName: string };
  'file-too-big': { fileName: string; limit: number };
  'download-failed': { fileName: string; cause: 'timeout' | 'network' | 'busy' | number };
  'share-gone': None;
  'no-attempt': None;
  'dead-board': None;
  'challenge-open': { closesAt: number };
  'too-many-attempts': { games: Game[] };
  'bad-opponent': { why: 'self' | 'bot' | 'absent' | 'blocked' };
  'already-duelling': { duelId: string };
  'own-invitation': None;
  'not-your-duel': None;
  'duel-waiting': None;
  'duel-open': None;
  'duel-over': None;
  'duel-gone': None;
  'coop-open': None;
  'coop-differs': { game: Game };
  'coop-in-use': { abandonedAt: number };
  blocked: { until: number | null };
  'wrong-channel': { channelIds: readonly string[] };
  cooldown: { seconds: number };
  'too-fast': None;
  'servers-only': None;
  'not-moderator': None;
  'not-manager': None;
  'bad-duration': { text: string };
  'too-many-channels': { limit: number };
  'stale-confirmation': None;
  'unknown-control': None;
}

export type Reason = keyof RefusalDetails;
export type Refusal<R extends Reason = Reason> = {
  [Each in R]: { readonly refusal: Each } & RefusalDetails[Each];
}[R];

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refusal' in value;
}
