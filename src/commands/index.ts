import type { Feature } from '../discord/feature.js';
import { definitionsOf } from './definitions.js';
import { moderation } from './moderation/index.js';
import { play } from './play/index.js';
import { privacy } from './privacy/index.js';

export const FEATURES: readonly Feature[] = [
  play,
  // Playing together:

  // The coach and the tetromino board:

  // Moderation and privacy:
  moderation,
  privacy,
];

export const COMMAND_DEFINITIONS = definitionsOf(FEATURES.flatMap(({ commands = [] }) => commands));
