import { readStats } from '../../games/scores/stats.js';
import { DM_SCOPE } from '../../games/views.js';
import type { ScoreSource } from '../scores/source.js';

export const duelScores: ScoreSource = {
  stats: async ({ t }, { service }, member) =>
    member.scope === DM_SCOPE
      ? null
      : t('stats-duels', { ...(await readStats(service.store, member)).duels }),
};
