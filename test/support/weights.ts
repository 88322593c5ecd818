import { loadWeights } from '../../src/coach/network/weights.js';

let loading;

/** The weights are loaded once for all the tests of a process, and other test files do not starve the threads. */
export const TEST_WORKERS = { loadWeights: () => (loading ??= loadWeights()), keepPriority: true };
