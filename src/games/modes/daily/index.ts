import { personalData } from '../../privacy/personal-data.js';
import type { Mode } from '../mode.js';
import { CLOSE_DAILY_JOB, closeDaily, DROP_DAILY_JOB, dropDaily, SUMMARY_JOB } from './days.js';
import { publishResult, publishSummary } from './notices.js';
import { recordDaily, RESULT_JOB } from './play.js';
import { DAILY_PLAY } from './records.js';

declare module '../../refusals.js' {
  interface RefusalDetails {
    'daily-used': { nextAt: number };
    'daily-closed': { nextAt: number };
    'daily-unaided': None;
    'daily-secret': { until: number };
    'no-daily-game': None;
    'no-such-daily': None;
  }
}

export const dailyMode: Mode = {
  name: 'daily',
  async forbids(service, _reader, { deadline }, action) {
    if (action === 'undo' || action === 'hint') return { refusal: 'daily-unaided' };
    const secret =
      (action === 'share' || action === 'review') && deadline !== null && service.clock.now() < deadline;
    return secret ? { refusal: 'daily-secret', until: deadline } : null;
  },
  onResult: recordDaily,
  jobs: {
    [RESULT_JOB]: publishResult,
    [CLOSE_DAILY_JOB]: (service, job) => closeDaily(service, job.subjectId),
    [SUMMARY_JOB]: publishSummary,
    [DROP_DAILY_JOB]: (service, job) => dropDaily(service, job.subjectId),
  },
  personalData: [personalData(DAILY_PLAY)],
};
