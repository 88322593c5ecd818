import type { Feature } from '../../discord/feature.js';
import { hint } from './hint.js';
import { replayButton } from './replay.js';
import { review } from './review.js';
import { tryButton } from './try-it.js';

export const coach: Feature = {
  commands: [...hint.commands, ...review.commands],
  controls: [...hint.controls, ...review.controls, tryButton, replayButton],
};
