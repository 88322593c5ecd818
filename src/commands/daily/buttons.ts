import { button, type Button, customId } from '../../discord/message.js';
import { leaderboardName } from '../../games/scores/leaderboards.js';
import type { Translator } from '../../text/catalogue.js';

export function dailyButton(t: Translator): Button {
  return button(t('button-daily'), customId('daily'), { style: 'main' });
}

export function resultsButton(t: Translator, dayNumber: number): Button {
  return button(t('button-results'), customId('standings', leaderboardName({ dayNumber })));
}

export function myGameButton(t: Translator, dayNumber: number): Button {
  return button(t('button-my-game'), customId('my-daily', dayNumber));
}
