import type { Feature } from '../../discord/feature.js';
import { hint, hintAnywayButton, hintButton } from './hint.js';
import { replayButton } from './replay.js';
import { review, reviewAnywayButton, reviewButton } from './review.js';
import { tryButton } from './try-it.js';

export const coach: Feature = {
  commands: [hint, review],
  controls: [hintButton, hintAnywayButton, reviewButton, reviewAnywayButton, tryButton, replayButton],
};
