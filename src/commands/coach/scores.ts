import { recentAccuracy } from '../../games/study/progress.js';
import type { ScoreSource } from '../scores/source.js';
import { percent } from './text.js';

export const accuracyScores: ScoreSource = {
  async stats({ t }, { service }, member) {
    const recent = await recentAccuracy(service.store, member);
    return (
      recent && t('stats-accuracy', { accuracy: percent(t, recent.accuracy / 100), games: recent.games })
    );
  },
};
