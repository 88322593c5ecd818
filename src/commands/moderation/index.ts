import type { Feature } from '../../discord/feature.js';
import { AUDIT_JOB } from '../../games/moderation/audit.js';
import { dropExpiredBlock, UNBLOCK_JOB } from '../../games/moderation/blocks.js';
import { finishReset, PROPOSAL_JOB, RESET_JOB } from '../../games/moderation/resets.js';
import { DROP_WIPE_JOB, dropWipe } from '../../games/moderation/wipes.js';
import { publishAuditEntry } from './audit.js';
import { block, unblock } from './block.js';
import { list, listButton } from './list.js';
import { reset } from './reset.js';
import { resetAll, resetAllButton } from './reset-all.js';
import { restore } from './restore.js';
import { settings } from './settings.js';
import { wipeScores } from './wipe-scores.js';

export const moderation: Feature = {
  commands: [reset, resetAll, restore, block, unblock, list, wipeScores, settings],
  controls: [resetAllButton, listButton],
  jobs: {
    [AUDIT_JOB]: publishAuditEntry,
    [RESET_JOB]: (job, { world }) => finishReset(world, job),
    // A proposal lapses by having its job run, which deletes it.
    [PROPOSAL_JOB]: () => Promise.resolve(),
    [DROP_WIPE_JOB]: (job, { world }) => dropWipe(world, job.subjectId),
    [UNBLOCK_JOB]: (job, { world }) => dropExpiredBlock(world, job.subjectId),
  },
};
