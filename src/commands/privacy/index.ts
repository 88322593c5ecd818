import type { Feature } from '../../discord/feature.js';
import { data, deleteDataButton } from './data.js';

export const privacy: Feature = {
  commands: [data],
  controls: [deleteDataButton],
};
