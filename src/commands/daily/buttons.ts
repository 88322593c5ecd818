import { button, type Button, customId } from '../../discord/message.js';
import { leaderboardName } from '../../games/scores/leaderboards.js';
import { DAILY_TEXT } from '../../text/daily.js';

export const PLAY_DAILY = button(DAILY_TEXT.play, customId('daily'), { style: 'main' });

export function resultsButton(dayNumber: number): Button {
  return button(DAILY_TEXT.results, customId('standings', leaderboardName({ dayNumber })));
}

export function myGameButton(dayNumber: number): Button {
  return button(DAILY_TEXT.myGame, customId('my-daily', dayNumber));
}
