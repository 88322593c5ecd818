import type { Figure } from './figures.js';
import type { Rig } from './rig.js';

/** `scaled` shrinks a count or a duration for a trial run. */
export type Section = (rig: Rig, scaled: (amount: number) => number) => AsyncGenerator<Figure>;
