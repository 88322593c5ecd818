import type { APIMessage, GatewayMessageReactionRemoveDispatchData } from 'discord.js';
import type { Key } from '../engine/moves.js';
import { playKeys } from '../games/moves.js';
import { isRefusal } from '../games/refusals.js';
import { checkNotBlocked } from '../games/servers.js';
import { HOUR, SECOND } from '../games/time.js';
import type { Member } from '../games/world.js';
import { MESSAGE_LINK } from '../store/records/display.js';
import { addressed } from '../text/faults.js';
import { announce } from './announce.js';
import { callsForRetry } from './api.js';
import type { Services } from './feature.js';
import { Buckets } from './limits.js';

/** What an added and a removed reaction have in common. */
export type Reaction = GatewayMessageReactionRemoveDispatchData;

const APOLOGY_INTERVAL = 30 * SECOND;

/** Turns reactions into moves. A reaction has no reply, so one that is refused is just ignored. */
export class Reactions {
  private readonly apologies = new Buckets({ burst: 1, perSecond: SECOND / APOLOGY_INTERVAL }, performance);

  constructor(
    private readonly services: Services,
    private readonly botId: string,
  ) {}

  async press(reaction: Reaction, member: Member, key: Key): Promise<void> {
    const { world, presenter, metrics } = this.services;
    const posting = presenter.postingIn(reaction.channel_id);
    let link = await world.store.get(MESSAGE_LINK, reaction.message_id);
    if (!link && posting) {
      await posting;
      link = await world.store.get(MESSAGE_LINK, reaction.message_id);
    }
    if (!link || (await checkNotBlocked(world, member))) return;
    const game = await playKeys(world, member, { gameId: link.subjectId, serial: link.serial, keys: [key] });
    if (!isRefusal(game) && game.last.type === 'moved') metrics.moved(1);
  }

  /**
   * Tells the channel that a press failed. With the store down, only Discord can say whether the
   * message was one of ours at all, so this asks, and at most twice a minute for a person. A channel that
   * refuses is left alone for an hour.
   */
  async apologise(reaction: Reaction, apology: string): Promise<void> {
    const { channel_id: channelId, message_id: messageId, user_id: userId } = reaction;
    const presser = `${channelId}.${userId}`;
    if (this.apologies.wait(presser) > 0 || this.apologies.wait(channelId) > 0) return;
    this.apologies.spend(presser);
    const read = await this.services.api.read(channelId, messageId);
    if (callsForRetry(read)) return;
    if (read.kind === 'done' && (read.body as APIMessage).author.id !== this.botId) return;
    const message = { content: addressed(userId, apology) };
    const key = `${messageId}.${Date.now()}`;
    const allowed = read.kind !== 'refused' && (await announce(this.services, channelId, key, message));
    if (!allowed) this.apologies.spend(channelId, HOUR / APOLOGY_INTERVAL);
  }
}
