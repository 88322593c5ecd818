import { forgetDisplay } from '../displays/changes.js';
import { MINUTE } from '../../games/time.js';
import { DamagedRecordError } from '../../store/errors.js';
import { DISPLAY, type Display } from '../displays/records.js';
import type { Reader } from '../../store/store.js';
import type { Outcome } from '../api.js';
import { backoff } from '../timing.js';
import { reportFault } from '../faults.js';
import type { Responder } from '../responder.js';
import { nextChore } from './chores.js';
import { draw, type Stage } from './stage.js';
import type { Frame } from './view.js';
import { Writer } from './writer.js';

/**
 * Keeps one subject's message up to date while it is changing. One write is in flight at a time, and each
 * shows the newest state, so a rate limit or a fault skips frames but never leaves an old one showing.
 */
export class LiveMessage {
  readonly writer: Writer;
  /** How many new messages are on their way out. */
  posting = 0;
  private dirty = false;
  private newest: Reader | null = null;
  private press: Responder | null = null;
  private writing: Promise<void> | null = null;
  private chore: Promise<void> | null = null;
  /** The chore, while it is one that writes a frame. */
  private recovery: Promise<void> | null = null;
  private failures = 0;
  private notBefore = 0;
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(
    private readonly stage: Stage,
    private readonly subjectId: string,
    private readonly onSettled: () => void,
  ) {
    this.writer = new Writer(stage, subjectId);
  }

  /** The subject has changed. `committed` saves reading it again. */
  refresh(committed: Reader | null): void {
    this.dirty = true;
    this.newest = committed;
    // A press that made this change gets here first, and then its answer carries the frame.
    setImmediate(() => this.wake());
  }

  /** Answers a press on the message with the newest frame. An earlier press that still waits is just acknowledged. */
  answer(press: Responder): void {
    void this.press?.defer('update');
    this.press = press;
    this.wake();
  }

  /** Sends what can be sent now. The rest stays marked in the store for the next start. */
  async stop(): Promise<void> {
    this.wake();
    this.stopped = true;
    clearTimeout(this.timer);
    await this.writing;
  }

  private get hasWork(): boolean {
    return this.press !== null || (this.dirty && performance.now() >= this.notBefore);
  }

  private wake(): void {
    if (this.writing || this.stopped) return;
    clearTimeout(this.timer);
    if (this.hasWork) {
      this.occupy(async () => {
        while (this.hasWork) await this.guarded(() => this.write());
      });
    } else if (this.dirty) {
      this.timer = setTimeout(() => this.wake(), this.notBefore - performance.now());
    } else if (!this.chore) {
      this.timer = setTimeout(
        () => this.occupy(() => this.guarded(() => this.settle())),
        this.stage.api.timing.quiet,
      );
    }
  }

  private occupy(work: () => Promise<void>): void {
    this.writing = work().then(() => {
      this.writing = null;
      this.wake();
    });
  }

  /** Runs a step, and has everything tried again later if it fails or asks for that. */
  private async guarded(step: () => Promise<Outcome | null>): Promise<void> {
    let wait: number;
    try {
      const outcome = await step();
      if (!outcome) return;
      wait = outcome.kind === 'limited' ? outcome.wait : backoff(this.stage.api.timing, this.failures++);
    } catch (error) {
      if (!this.stopped) reportFault(this.stage, error, 'showing a message');
      wait =
        error instanceof DamagedRecordError ? 10 * MINUTE : backoff(this.stage.api.timing, this.failures++);
    }
    this.dirty = true;
    this.notBefore = performance.now() + wait;
  }

  private async read(reader: Reader): Promise<{ display: Display | undefined; frame: Frame | null }> {
    const display = await reader.get(DISPLAY, this.subjectId);
    const frame = display?.current
      ? await draw(this.stage, reader, this.subjectId, display.view, display.current)
      : null;
    return { display, frame };
  }

  private async write(): Promise<Outcome | null> {
    const { press, newest } = this;
    this.press = null;
    this.newest = null;
    this.dirty = false;
    try {
      const { display, frame } = await this.read(newest ?? this.stage.service.store);
      if (display) this.startChore(display, frame);
      if (!display?.current || !frame) return null;
      if (this.recovery) await this.recovery;
      // A `custom_id` can be forged on any message, so only the message's own id counts.
      const pressHere = press?.pressedId === display.current.messageId ? press : null;
      const outcome = await this.writer.write(frame, display.current, pressHere);
      if (pressHere && !outcome) await this.writer.saveToken(display.current);
      return outcome;
    } catch (error) {
      // The next try may have no token but this one.
      void press?.defer('update').then(() => this.writer.pressed(press));
      throw error;
    } finally {
      if (press?.isOpen) void press.defer('update');
    }
  }

  /** Chores run beside the writes, so that a board moves while its arrows are still being added. */
  private startChore(display: Display, frame: Frame | null): void {
    if (this.chore || this.stopped || performance.now() < this.notBefore) return;
    const chore = nextChore(this.stage, this.subjectId, display, frame, this.posting > 0);
    if (!chore) return;
    this.chore = this.guarded(() => chore(() => this.stopped)).then(() => {
      this.chore = null;
      this.recovery = null;
      this.refresh(null);
    });
    if (display.pending && this.posting === 0) this.recovery = this.chore;
  }

  /** Clears the stored mark, in a transaction that proves the message shows what the store holds. */
  private async settle(): Promise<null> {
    const { stage, subjectId, writer } = this;
    if (this.posting > 0) return null;
    this.failures = 0;
    const current = (await stage.service.store.get(DISPLAY, subjectId))?.current;
    if (current) await writer.saveToken(current, 0);
    const encore = writer.takeEncore();
    if (!encore && writer.awaitsEncore) return null;
    const settled =
      !encore &&
      (await stage.service.store.transact(async (tx) => {
        const { display, frame } = await this.read(tx);
        if (!display) return true;
        if (display.pending || nextChore(stage, subjectId, display, frame, false)) return false;
        if (!display.current || !frame) await forgetDisplay(tx, subjectId);
        else if (!writer.isDoneWith(frame, display.current)) return false;
        else if (display.stale) tx.put(DISPLAY, subjectId, { ...display, stale: false });
        return true;
      }));
    if (!settled) {
      this.dirty = true;
      this.newest = null;
    } else if (!this.dirty && !this.press && this.posting === 0) {
      this.stopped = true;
      this.onSettled();
    }
    return null;
  }
}
