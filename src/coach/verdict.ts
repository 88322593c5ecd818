export type Verdict = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** Names a move by the share of the position's value that it loses. */
export function verdictOf(loss: number): Verdict {
  if (loss >= 0.25) return 'blunder';
  if (loss >= 0.1) return 'mistake';
  if (loss >= 0.03) return 'inaccuracy';
  // Mirror-image moves differ by rounding alone.
  return loss > 1e-12 ? 'good' : 'best';
}
