import { DURATIONS } from '../games/modes/duel/lifecycle.js';
import { type DuelEnding, type DuelView, isOpen, type Seat } from '../games/modes/duel/views.js';
import { MINUTE } from '../games/time.js';
import type { GameView } from '../games/views.js';
import { status } from './board.js';
import { aside, counted, lines, mention, number, relativeTime } from './format.js';

export const DUELS = {
  command: 'Race another member on the same board',
  opponent: 'Whom to invite',
  tag: 'duel',
  accept: 'Accept',
  decline: 'Decline',
  ready: 'Ready',
  callOff: 'Call off',
  myBoard: 'My board',
  resign: 'Resign',
  rematch: 'Rematch',
  resignQuestion: 'Resign this duel? It counts as a loss.',
  resigned: 'You resigned.',
} as const;

const TERMS = `Same board, same new tiles, ${counted(DURATIONS.racing / MINUTE, 'minute')}. The higher score wins.`;

const NO_RESULT: Readonly<
  Record<string, string> & Record<Exclude<DuelEnding, 'finished' | 'resigned'>, string>
> = {
  declined: 'The invitation was declined.',
  withdrawn: 'The duel was called off.',
  ignored: 'The invitation expired.',
  unready: 'The duel expired before both were ready.',
  reset: 'A moderator reset this duel. It has no result.',
};

/** The duel's public message. */
export function duelPost(duel: DuelView): string {
  const { seats, stage, deadline } = duel;
  const [inviter, invited] = seats.map(({ userId }) => mention(userId));
  const title = `⚔️ **Duel**: ${inviter} and ${invited}`;
  if (stage === 'invited') {
    const expiry = aside(`The invitation expires ${relativeTime(deadline)}.`);
    return lines(`⚔️ ${inviter} invites ${invited} to a duel.`, TERMS, expiry);
  }
  if (stage === 'accepted') {
    return lines(
      '⚔️ **Duel**: press Ready for your private board.',
      ...seats.map(({ userId, gameId }) =>
        gameId === null ? `⏳ ${mention(userId)}` : `✅ ${mention(userId)} is ready`,
      ),
      aside(`The race starts the moment both are ready. Expires ${relativeTime(deadline)}.`),
    );
  }
  if (stage === 'racing') return lines(`⚔️ **Duel**: ends ${relativeTime(deadline)}`, ...seats.map(scoreLine));
  return NO_RESULT[stage]
    ? lines(title, outcome(duel))
    : lines(`⚔️ ${outcome(duel)}`, ...seats.map(scoreLine));
}

/** What follows the grid on a player's private board. */
export function duelStatus(game: GameView, duel: DuelView, rival: Seat): string {
  const rivalScore = `${mention(rival.userId)}: ${number(rival.score)}`;
  if (!isOpen(duel))
    return lines(`${outcome(duel)} That is **game over**.`, rival.result !== null && rivalScore);
  if (duel.stage !== 'racing')
    return lines(
      `Waiting for ${mention(rival.userId)}. The race starts here the moment they are ready.`,
      aside(TERMS),
    );
  return lines(
    game.last.type === 'started' ? '🏁 **Go!**' : status(game),
    `${rivalScore} · ends ${relativeTime(duel.deadline)}`,
  );
}

function scoreLine({ userId, score }: Seat): string {
  return `${mention(userId)}: **${number(score)}**`;
}

function outcome({ stage, seats }: DuelView): string {
  const winner = seats.find(({ result }) => result === 'won');
  if (!winner) return NO_RESULT[stage] ?? 'The duel is a **draw**.';
  return `${mention(winner.userId)} **wins** the duel${stage === 'resigned' ? ' by resignation' : ''}.`;
}
