import { DURATIONS } from '../../games/modes/duel/lifecycle.js';
import { type DuelView, isOpen, type Seat } from '../../games/modes/duel/views.js';
import { MINUTE } from '../../games/time.js';
import type { GameView } from '../../games/views.js';
import { status } from '../../text/board.js';
import type { Arguments, Translator } from '../../text/catalogue.js';
import { lines, mention, relativeTime } from '../../text/format.js';

const minutes = DURATIONS.racing / MINUTE;

/** The duel's public message. */
export function duelPost(t: Translator, duel: DuelView): string {
  const { seats, stage, deadline } = duel;
  const when = relativeTime(deadline);
  const pair = { inviter: mention(t, seats[0].userId), invited: mention(t, seats[1].userId) };
  if (stage === 'invited') return t('duel-invitation', { ...pair, minutes, when });
  if (stage === 'accepted') {
    const players = seats.map(({ userId, gameId }) =>
      gameId === null ? `⏳ ${mention(t, userId)}` : t('duel-player-ready', { player: mention(t, userId) }),
    );
    return t('duel-accepted', { players: lines(...players), when });
  }
  const scores = seats.map(({ userId, score }) => t('duel-score', { player: mention(t, userId), score }));
  if (stage === 'racing') return lines(t('duel-racing', { when }), ...scores);
  const outcome = t('duel-outcome', outcomeOf(t, duel));
  const hasResult = stage === 'finished' || stage === 'resigned';
  return hasResult ? lines(`⚔️ ${outcome}`, ...scores) : lines(t('duel-title', pair), outcome);
}

/** What follows the grid on a player's private board. */
export function duelStatus(t: Translator, game: GameView, duel: DuelView, rival: Seat): string {
  const args = { player: mention(t, rival.userId), score: rival.score, when: relativeTime(duel.deadline) };
  if (!isOpen(duel))
    return lines(t('duel-board-over', outcomeOf(t, duel)), rival.result !== null && t('duel-rival', args));
  if (duel.stage !== 'racing') return t('duel-waiting', { ...args, minutes });
  return lines(game.last.type === 'started' ? t('duel-go') : status(t, game), t('duel-rival-racing', args));
}

function outcomeOf(t: Translator, { stage, seats }: DuelView): Arguments {
  const winner = seats.find(({ result }) => result === 'won');
  if (!winner) return { outcome: stage === 'finished' || stage === 'resigned' ? 'drawn' : stage };
  return { outcome: stage === 'resigned' ? stage : 'won', winner: mention(t, winner.userId) };
}
