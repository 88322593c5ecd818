import { button, type Button, customId } from '../../discord/message.js';
import { boardName } from '../../games/scores/boards.js';
import { DAILY_TEXT } from '../../text/daily.js';

export const PLAY_DAILY = button(DAILY_TEXT.play, customId('daily'), { style: 'main' });

export function resultsButton(dayNumber: number): Button {
  return button(DAILY_TEXT.results, customId('standings', boardName({ dayNumber })));
}

export function myGameButton(dayNumber: number): Button {
  return button(DAILY_TEXT.myGame, customId('my-daily', dayNumber));
}
