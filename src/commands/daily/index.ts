import type { Feature } from '../../discord/feature.js';
import { dailyView } from './board.js';
import { dayMessageView, postDayMessage } from './message.js';
import { daily, myDailyButton, playDailyButton } from './play.js';
import { copyResultButton, postResultButton, resultView } from './result.js';

export const dailies: Feature = {
  commands: [daily],
  controls: [playDailyButton, myDailyButton, postResultButton, copyResultButton],
  views: { daily: dailyView, 'daily-message': dayMessageView, 'daily-result': resultView },
  notices: { 'daily-message': postDayMessage },
};
