import type { Feature } from '../../discord/feature.js';
import { FORGET_JOB, finishForgetting } from '../../games/privacy/people.js';
import { data, deleteDataButton } from './data.js';

export const privacy: Feature = {
  commands: [data],
  controls: [deleteDataButton],
  jobs: { [FORGET_JOB]: (job, { world }) => finishForgetting(world, job) },
};
