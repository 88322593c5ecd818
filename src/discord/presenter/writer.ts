import { RESTJSONErrorCodes } from 'discord.js';
import { MINUTE } from '../../games/time.js';
import type { EditToken, PostedMessage } from '../displays/records.js';
import { callsForRetry, type Outcome } from '../api.js';
import type { Responder } from '../responder.js';
import { amend, faultOf, type Stage, unexpired } from './stage.js';
import { type Frame, fingerprint, withPicture } from './view.js';

/** A move goes out as text if its picture takes longer than this, and an encore adds the picture. */
const PICTURE_WAIT = 25;

/** Writes frames to one subject's message by whichever route is open, and knows what the message shows. */
export class Writer {
  /** Kept whole, not as a fingerprint: most frames are replaced before anything is compared with them. */
  private shown: { frame: Frame; placement: PostedMessage } | null = null;
  /** The newest token that is known to edit the message. */
  private latest: { messageId: string | undefined; token: EditToken } | null = null;
  /** When to write the frame on show again, because it is not certain to stay or lacks its picture. */
  private encoresAt: number[] = [];
  private encore = false;

  constructor(
    private readonly stage: Stage,
    private readonly subjectId: string,
  ) {}

  /** Notes a frame that went out as a new message. */
  posted(frame: Frame, placement: PostedMessage, whole: boolean): void {
    this.shown = { frame, placement };
    if (!whole) this.wantPicture();
  }

  /** Notes a press, whose token edits the message once it has been acknowledged. */
  pressed(press: Responder): void {
    const token = press.pressedToken;
    if (token && token.at >= (this.latest?.token.at ?? 0))
      this.latest = { messageId: press.pressedId, token };
  }

  /** Whether nothing more can be done to show this frame. */
  isDoneWith(frame: Frame, placement: PostedMessage): boolean {
    const reachable = editsById(placement) || this.tokenFor(placement) !== null;
    const { shown } = this;
    if (!reachable) return true;
    return shown !== null && fingerprint(shown.frame, shown.placement) === fingerprint(frame, placement);
  }

  get awaitsEncore(): boolean {
    return this.encoresAt.length > 0;
  }

  /** True if it is time for the next write to repeat the frame on show. */
  takeEncore(): boolean {
    const later = this.encoresAt.filter((at) => at > performance.now());
    this.encore = later.length < this.encoresAt.length;
    this.encoresAt = later;
    return this.encore;
  }

  /** Gives Discord's outcome if the frame needs another try. */
  async write(frame: Frame, placement: PostedMessage, press: Responder | null): Promise<Outcome | null> {
    const { encore } = this;
    this.encore = false;
    // A press that was acknowledged while it waited may bring the only token that still works.
    if (press) this.pressed(press);
    if (!press?.isOpen && !encore && this.isDoneWith(frame, placement)) return null;
    const isAwaited = !encore || press !== null;
    const pictured = await withPicture(this.stage.workers, frame, isAwaited ? PICTURE_WAIT : undefined);
    const message = pictured ?? frame;
    if (!pictured && isAwaited) this.wantPicture();
    this.shown = null;

    const answered = await press?.acknowledgeWith(message);
    if (press) this.pressed(press);
    if (answered === 'shown') {
      this.shown = { frame, placement };
      return null;
    }
    if (answered === 'doubtful') {
      this.doubt();
      return { kind: 'unknown', error: null };
    }

    const token = editsById(placement) ? null : this.tokenFor(placement);
    if (!token && !editsById(placement)) return null;
    const { api } = this.stage;
    const outcome = await (token
      ? api.editByToken(token, message)
      : api.edit(placement.channelId, placement.messageId ?? '', message));
    if (outcome.kind === 'unknown') this.doubt();
    if (callsForRetry(outcome)) return outcome;
    if (
      outcome.kind === 'done' ||
      !(await this.avoid(outcome, placement, token, (message.files ?? []).length > 0))
    )
      this.shown = { frame, placement };
    return null;
  }

  /** Stores the newest token of a message that only tokens can edit, if the stored one is this much older. */
  async saveToken(placement: PostedMessage, ifOlderBy = MINUTE): Promise<void> {
    const token = this.tokenFor(placement);
    if (token && !editsById(placement) && token.at - (placement.token?.at ?? 0) > ifOlderBy) {
      await amend(this.stage, this.subjectId, placement, { token });
    }
  }

  /** A write of unknown fate may yet land on top of a later one: soon, or as late as a proxy would hold it. */
  private doubt(): void {
    this.encoresAt = [0, performance.now() + this.stage.api.timing.lateResend];
  }

  private wantPicture(): void {
    if (!this.encoresAt.includes(0)) this.encoresAt.push(0);
  }

  private tokenFor(placement: PostedMessage): EditToken | null {
    if (placement.fault === 'gone') return null;
    return unexpired(
      this.stage,
      this.latest?.messageId === placement.messageId ? this.latest.token : placement.token,
    );
  }

  /** Records a refusal, so that the request is not repeated. True if another way is worth trying. */
  private async avoid(
    refused: Outcome & { kind: 'refused' },
    placement: PostedMessage,
    token: EditToken | null,
    hadFiles: boolean,
  ): Promise<boolean> {
    const { stage, subjectId } = this;
    const fault = faultOf(refused);
    stage.log.warn({ subjectId, code: refused.code }, 'Discord refused to edit a message');
    if (fault === 'gone') {
      await amend(stage, subjectId, placement, { fault });
    } else if (hadFiles && placement.canAttach && refused.code === RESTJSONErrorCodes.MissingPermissions) {
      await amend(stage, subjectId, placement, { canAttach: false });
    } else if (token) {
      // A token that never worked may hide a stored one that does.
      if (this.latest?.token === token) this.latest = null;
      if (placement.token?.value === token.value) await amend(stage, subjectId, placement, { token: null });
      else await amend(stage, subjectId, placement, {});
    } else if (fault === 'forbidden') {
      await amend(stage, subjectId, placement, { fault });
    } else {
      return false;
    }
    return true;
  }
}

function editsById(placement: PostedMessage): boolean {
  return !placement.private && placement.fault === null;
}
