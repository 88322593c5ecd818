/** One line of `doctor`'s report. */
export interface Finding {
  readonly status: 'ok' | 'note' | 'warn' | 'FAIL';
  readonly text: string;
}

export type Findings = AsyncIterable<Finding>;
