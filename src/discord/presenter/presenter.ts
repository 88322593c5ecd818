import { confirmMessage, dropMessage, planMessage, type Subject } from '../displays/changes.js';
import { walk } from '../../games/walk.js';
import { scopeOf } from '../../store/records/common.js';
import { DISPLAY, forbiddenIndex, type PostedMessage, STALE_INDEX } from '../displays/records.js';
import type { Reader } from '../../store/store.js';
import type { Request } from '../request.js';
import type { Visibility } from '../responder.js';
import { LiveMessage } from './live-message.js';
import { amend, draw, type Stage } from './stage.js';
import { withPicture } from './view.js';

/** Past this many changing messages, the rest wait in the store for a sweep. Presses are always answered. */
const MAX_LIVE = 10_000;

/** Owns every message that follows a stored subject: posts it, answers presses on it, and keeps it current. */
export class Presenter {
  private readonly live = new Map<string, LiveMessage>();
  private readonly postings = new Map<string, Promise<unknown>>();
  private stopped = false;

  constructor(private readonly stage: Stage) {
    stage.metrics.gauge('live_messages', 'Messages that are changing now', () => this.live.size);
  }

  refresh(subjectId: string, committed: Reader | null): void {
    if (this.live.size < MAX_LIVE || this.live.has(subjectId))
      this.liveMessage(subjectId)?.refresh(committed);
  }

  /** Answers a press on a subject's message by updating it. Call it straight after the change commits. */
  answer(request: Request, subjectId: string): void {
    const live = this.liveMessage(subjectId);
    if (live) live.answer(request.respond);
    else void request.respond.defer('update');
  }

  /** Replies with the subject's message, which replaces its earlier one. Null if it may not have arrived. */
  async post(request: Request, subject: Subject, visibility: Visibility): Promise<PostedMessage | null> {
    const { channelId } = request;
    const live = this.liveMessage(subject.id);
    if (!live) return null;
    request.respond.expect(visibility);
    live.posting++;
    const posting = this.send(request, subject, visibility, live);
    const all = Promise.allSettled([this.postings.get(channelId), posting]).then(() => {
      if (this.postings.get(channelId) === all) this.postings.delete(channelId);
    });
    this.postings.set(channelId, all);
    try {
      return await posting;
    } finally {
      live.posting--;
      live.refresh(null);
    }
  }

  /** Settles when the messages now being posted in a channel have had their ids saved. */
  postingIn(channelId: string): Promise<unknown> | undefined {
    return this.postings.get(channelId);
  }

  /** A press on a message whose id was never saved tells us that id. True if it was such a message. */
  async adopt(request: Request, subjectId: string, serial: number): Promise<boolean> {
    const { service } = this.stage;
    const messageId = request.message?.id;
    if (messageId === undefined) return false;
    return service.store.transact(async (tx) => {
      const display = await tx.get(DISPLAY, subjectId);
      const pending = display?.pending;
      if (pending?.serial !== serial || !request.isControlShowing) return display?.current?.serial === serial;
      await confirmMessage(this.stage.onStale, tx, subjectId, { ...pending, messageId });
      return true;
    });
  }

  /** Takes up changes that were saved and not shown: before a crash, by a late write, or on another shard. */
  async sweep(ownsScope: (scope: string) => boolean): Promise<void> {
    for await (const { id } of walk(this.stage.service.store, STALE_INDEX)) {
      if (!this.live.has(id) && ownsScope(scopeOf(id))) this.refresh(id, null);
    }
  }

  /** Tries a server's forbidden messages again, in the channels where that should now work. */
  async retryForbidden(
    scope: string,
    canEditIn: (channelId: string, withFiles: boolean) => boolean,
  ): Promise<void> {
    const { store } = this.stage.service;
    for await (const { id } of walk(store, forbiddenIndex(scope))) {
      const current = (await store.get(DISPLAY, id))?.current;
      if (!current) continue;
      const regained = {
        ...(current.fault === 'forbidden' && canEditIn(current.channelId, false) && { fault: null }),
        ...(!current.canAttach && canEditIn(current.channelId, true) && { canAttach: true }),
      };
      if (Object.keys(regained).length > 0) await amend(this.stage, id, current, regained);
    }
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all([...this.live.values()].map((live) => live.stop()));
  }

  private liveMessage(subjectId: string): LiveMessage | null {
    if (this.stopped) return null;
    const live =
      this.live.get(subjectId) ?? new LiveMessage(this.stage, subjectId, () => this.live.delete(subjectId));
    this.live.set(subjectId, live);
    return live;
  }

  private async send(
    request: Request,
    subject: Subject,
    visibility: Visibility,
    live: LiveMessage,
  ): Promise<PostedMessage | null> {
    const { service, workers } = this.stage;
    const { pending, frame } = await service.store.transact(async (tx) => {
      const planned = await planMessage(tx, subject, {
        channelId: request.channelId,
        private: visibility === 'private',
        token: request.respond.replyToken(visibility),
        locale: request.locale,
        canReact:
          visibility === 'public' && request.botCan('ViewChannel', 'AddReactions', 'ReadMessageHistory'),
        canAttach: request.botCan('AttachFiles'),
      });
      return { pending: planned, frame: await draw(this.stage, tx, subject.id, subject.view, planned) };
    });
    if (!frame) throw new Error(`${subject.id} no longer exists`);
    const pictured = await withPicture(workers, frame);
    const sent = await request.respond.reply(pictured ?? frame, visibility);
    if (request.respond.isLost)
      await service.store.transact((tx) => dropMessage(tx, subject.id, pending.serial));
    if (!sent) return null;
    const fault = visibility === 'public' && !request.botCan('ViewChannel') ? 'forbidden' : null;
    const posted = { ...pending, ...sent, fault } as const;
    live.writer.posted(frame, posted, pictured !== null);
    await service.store.transact((tx) => confirmMessage(this.stage.onStale, tx, subject.id, posted));
    return posted;
  }
}
