import type { Feature } from '../../discord/feature.js';
import {
  CLOSE_DAILY_JOB,
  closeDaily,
  DROP_DAILY_JOB,
  dropDaily,
  SUMMARY_JOB,
} from '../../games/daily/days.js';
import { dailyMode, RESULT_JOB } from '../../games/daily/play.js';
import { daily, dailyView, myDailyButton, playDailyButton } from './play.js';
import { postResult, postSummary } from './posts.js';

export const dailies: Feature = {
  commands: [daily],
  controls: [playDailyButton, myDailyButton],
  views: { daily: dailyView },
  modes: { daily: dailyMode },
  jobs: {
    [RESULT_JOB]: postResult,
    [CLOSE_DAILY_JOB]: (job, { world }) => closeDaily(world, job.subjectId),
    [SUMMARY_JOB]: postSummary,
    [DROP_DAILY_JOB]: (job, { world }) => dropDaily(world, job.subjectId),
  },
};
