import { isDeepStrictEqual } from 'node:util';
import type { RESTGetAPIApplicationEmojisResult } from 'discord.js';
import type { Log } from '../ops/log.js';
import { EMOJI_TILES, type EmojiIds, emojiName } from '../render/emoji-tiles.js';
import { WorkerError } from '../workers/errors.js';
import type { Workers } from '../workers/pool.js';
import type { DiscordApi, Outcome } from './api.js';
import { backoff, pause } from './timing.js';

/** How many of the latest boards are drawn again when the emojis change. The rest follow at their next move. */
const BOARDS_REMEMBERED = 200;
/** After this many faults in a row, the next try waits for the regular check. */
const QUICK_RETRIES = 7;
const NAMES = new Set(EMOJI_TILES.map(emojiName));

/** Keeps the application's tile emojis complete, in the background. Discord's own list is the only record of them. */
export class TileEmojis {
  ids: EmojiIds = new Map();
  /** The ids that each subject's board was last drawn with. */
  private readonly boards = new Map<string, EmojiIds>();
  private onWanted: (() => void) | undefined;
  private isStopped = false;
  private lastProblem: string | undefined;

  constructor(
    private readonly api: DiscordApi,
    private readonly workers: Workers,
    private readonly log: Log,
    /** True in one process only, so that no emoji is uploaded twice. The others just read the list. */
    private readonly uploads: boolean,
  ) {}

  /** The ids for drawing a subject's board, which is then redrawn if they change. */
  idsFor(subjectId: string): EmojiIds {
    this.boards.delete(subjectId);
    this.boards.set(subjectId, this.ids);
    if (this.boards.size > BOARDS_REMEMBERED) this.boards.delete(this.boards.keys().next().value ?? '');
    this.onWanted?.();
    return this.ids;
  }

  /** Runs until `stop`, and never rejects. */
  async run(redraw: (subjectId: string) => void): Promise<void> {
    const { timing } = this.api;
    const wanted = new Promise<void>((resolve) => {
      this.onWanted = resolve;
    });
    const redrawOutdated = (): void => {
      for (const [subjectId, ids] of this.boards) {
        if (ids !== this.ids && this.boards.delete(subjectId)) redraw(subjectId);
      }
    };
    await this.list();
    redrawOutdated();
    if (this.ids.size === NAMES.size) await pause(timing, timing.emojiCheck);
    else await Promise.race([wanted, pause(timing, timing.firstEmojiCheck)]);
    for (let failures = 0; !this.isStopped; ) {
      const outcome = await this.mend().catch((error: unknown) => this.report(error));
      redrawOutdated();
      if (outcome?.kind === 'refused') this.report(outcome.error);
      failures = outcome?.kind === 'unknown' ? failures + 1 : 0;
      // An upload of unknown fate is not repeated: the next list says whether it arrived.
      await pause(
        timing,
        failures > 0 && failures <= QUICK_RETRIES ? backoff(timing, failures) : timing.emojiCheck,
      );
    }
  }

  stop(): void {
    this.isStopped = true;
  }

  /** Gives the outcome of the last request that it made. */
  private async mend(): Promise<Outcome | null> {
    const listed = await this.list();
    const missing = EMOJI_TILES.filter((tile) => !this.ids.has(emojiName(tile)));
    if (listed?.kind !== 'done' || missing.length === 0 || !this.uploads || !this.workers.hasCanvas)
      return listed;
    const pictures = await this.workers.run('emojis', missing);
    for (const [index, name] of missing.map(emojiName).entries()) {
      const outcome = await this.withinLimits(() =>
        this.api.createEmoji(name, pictures[index] as Uint8Array),
      );
      if (outcome?.kind !== 'done') return outcome;
    }
    this.log.info({ count: missing.length }, 'Uploaded the emojis of the tiles style');
    return this.list();
  }

  private async list(): Promise<Outcome | null> {
    const outcome = await this.withinLimits(() => this.api.listEmojis());
    if (outcome?.kind === 'done') {
      const { items = [] } = outcome.body as Partial<RESTGetAPIApplicationEmojisResult>;
      const ids = new Map(items.filter(({ name }) => NAMES.has(name)).map(({ name, id }) => [name, id]));
      if (!isDeepStrictEqual(ids, this.ids)) this.ids = ids;
    }
    return outcome;
  }

  /** Waits out rate limits, however long they are. Null once the bot has stopped. */
  private async withinLimits(request: () => Promise<Outcome>): Promise<Outcome | null> {
    while (!this.isStopped) {
      const outcome = await request();
      if (outcome.kind !== 'limited') return outcome;
      await pause(this.api.timing, outcome.wait);
    }
    return null;
  }

  private report(error: unknown): null {
    const passes = this.isStopped || (error instanceof WorkerError && error.reason === 'busy');
    if (!passes && String(error) !== this.lastProblem)
      this.log.warn({ err: error }, 'The tile emojis could not be made, so boards that need them are plain');
    this.lastProblem = String(error);
    return null;
  }
}
