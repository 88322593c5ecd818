import type { Feature } from '../../discord/feature.js';
import { stats } from './stats.js';
import { standingsButton, top, topButton } from './top.js';

export const scores: Feature = {
  commands: [top, stats],
  controls: [topButton, standingsButton],
};
