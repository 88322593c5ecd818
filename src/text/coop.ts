import type { Contributors } from '../games/modes/coop/play.js';
import type { GameView } from '../games/views.js';
import { status } from './board.js';
import { aside, counted, lines, mention, number } from './format.js';

export const COOP_TEXT = {
  command: 'Play one board with the whole channel',
  player: '**Co-op**',
  end: 'End game',
  again: 'New co-op game',
  endQuestion: 'End this game for everyone?',
  ended: 'The game has ended.',
} as const;

export function coopStatus(game: GameView): string {
  const invitation = `${mention(game.ownerId)} started this board. Anyone can move it.`;
  return lines(status(game), game.position.moves === 0 && aside(invitation));
}

export function coopCredits(game: GameView, { total, named }: Contributors): string {
  const names = named.map(({ userId, moves }) => `${mention(userId)} (${number(moves)})`).join(', ');
  const others = total > named.length ? ` and ${counted(total - named.length, 'other')}` : '';
  return lines(status(game), total > 0 && `Moves by ${names}${others}.`);
}
