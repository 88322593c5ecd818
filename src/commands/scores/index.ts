import type { Feature } from '../../discord/feature.js';
import { DROP_BOARD_JOB, dropBoard } from '../../games/scores/entries.js';
import { stats } from './stats.js';
import { standingsButton, top, topButton } from './top.js';

export const scores: Feature = {
  commands: [top, stats],
  controls: [topButton, standingsButton],
  jobs: { [DROP_BOARD_JOB]: (job, { world }) => dropBoard(world, job.subjectId) },
};
