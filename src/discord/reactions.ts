import type { APIMessage, GatewayMessageReactionRemoveDispatchData } from 'discord.js';
import type { Key } from '../engine/moves.js';
import type { Precondition } from '../games/access.js';
import { modeOf } from '../games/modes/mode.js';
import { readServerLanguage } from '../games/languages.js';
import { readPreferences } from '../games/players.js';
import { Buckets } from '../games/rates.js';
import { HOUR, SECOND } from '../games/time.js';
import type { Turn } from '../games/turns.js';
import { DM_SCOPE } from '../games/views.js';
import { translatorFor } from '../text/catalogue.js';
import { mention } from '../text/format.js';
import { announce } from './announce.js';
import { callsForRetry } from './api.js';
import { onCurrentMessage } from './displays/lookup.js';
import { MESSAGE_LINK } from './displays/records.js';
import type { Dependencies } from './feature.js';
import { playPress } from './moves.js';

/** What an added and a removed reaction have in common. */
export type Reaction = GatewayMessageReactionRemoveDispatchData;

const APOLOGY_INTERVAL = 30 * SECOND;

/** Turns reactions into moves. A reaction has no reply, so one that is refused is just ignored. */
export class Reactions {
  private readonly apologies = new Buckets({ burst: 1, perSecond: SECOND / APOLOGY_INTERVAL }, performance);

  constructor(
    private readonly deps: Dependencies,
    private readonly botId: string,
  ) {}

  async press(reaction: Reaction, turn: Turn, key: Key): Promise<void> {
    const { service, presenter } = this.deps;
    const posting = presenter.postingIn(reaction.channel_id);
    let link = await service.store.get(MESSAGE_LINK, reaction.message_id);
    if (!link && posting) {
      await posting;
      link = await service.store.get(MESSAGE_LINK, reaction.message_id);
    }
    if (!link) return;
    const isCurrent = onCurrentMessage(link.serial);
    const precondition: Precondition = async (reader, game) => {
      const ownerId = modeOf(service, game).everyoneMoves ? null : game.ownerId;
      const { controls } = await readPreferences(reader, ownerId);
      return controls === 'buttons' ? { refusal: 'unknown-control' } : isCurrent(reader, game);
    };
    await playPress(this.deps, turn, { gameId: link.subjectId, keys: [key], precondition });
  }

  /**
   * Tells the channel that a press failed. With the store down, only Discord can say whether the
   * message was one of ours at all, so this asks, and at most twice a minute for a person. A channel that
   * refuses is left alone for an hour.
   */
  async apologise(reaction: Reaction, apologyId: string): Promise<void> {
    const { channel_id: channelId, message_id: messageId, user_id: userId } = reaction;
    const presser = `${channelId}.${userId}`;
    if (this.apologies.wait(presser) > 0 || this.apologies.wait(channelId) > 0) return;
    this.apologies.spend(presser);
    const read = await this.deps.api.read(channelId, messageId);
    if (callsForRetry(read)) return;
    if (read.kind === 'done' && (read.body as APIMessage).author.id !== this.botId) return;
    const { service, directory } = this.deps;
    const scope = reaction.guild_id ?? DM_SCOPE;
    const chosen = await readServerLanguage(service.store, scope).catch(() => null);
    const t = translatorFor(chosen ?? directory.localeOf(scope));
    const message = { content: `${mention(t, userId)} ${t(apologyId)}` };
    const key = `${messageId}.${Date.now()}`;
    const allowed = read.kind !== 'refused' && (await announce(this.deps, channelId, key, message));
    if (!allowed) this.apologies.spend(channelId, HOUR / APOLOGY_INTERVAL);
  }
}
