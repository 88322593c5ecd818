import type { Feature } from '../discord/feature.js';
import { coach } from './coach/index.js';
import { dailies } from './daily/index.js';
import { definitionsOf } from './definitions.js';
import { moderation } from './moderation/index.js';
import { play } from './play/index.js';
import { privacy } from './privacy/index.js';
import { tetris } from './tetris.js';
import { scores } from './scores/index.js';
import { challenges } from './together/challenge.js';
import { coop } from './together/coop.js';
import { duels } from './together/duel.js';

export const FEATURES: readonly Feature[] = [
  play,
  dailies,
  scores,
  // Playing together:
  challenges,
  duels,
  coop,

  // The coach and the tetromino board:
  coach,
  tetris,

  // Moderation and privacy:
  moderation,
  privacy,
];

export const COMMAND_DEFINITIONS = definitionsOf(FEATURES.flatMap(({ commands = [] }) => commands));
