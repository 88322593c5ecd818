import type { Feature } from '../../discord/feature.js';
import { daily, dailyView, myDailyButton, playDailyButton } from './play.js';
import { postResult, postSummary } from './posts.js';

export const dailies: Feature = {
  commands: [daily],
  controls: [playDailyButton, myDailyButton],
  views: { daily: dailyView },
  notices: { 'daily-result': postResult, 'daily-summary': postSummary },
};
