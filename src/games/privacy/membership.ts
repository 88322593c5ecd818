import { DM_SCOPE, serverIndex } from '../../store/records/common.js';
import { PRESENCE, PRESENT_INDEX, REMOVED_INDEX } from '../../store/records/presence.js';
import { DAY, HOUR } from '../time.js';
import { walk } from '../walk.js';
import type { GameService } from '../service.js';

const KEPT_AFTER_REMOVAL = 30 * DAY;
/** Use of a server that the bot is not in postpones its deletion, with at most one write in this time. */
const RENEWAL_INTERVAL = HOUR;
const DELETED_AT_ONCE = 100;

/** Follows which servers the bot is in, and deletes a server's or a chat's data after 30 days with neither the bot nor any use. */
export class Membership {
  private readonly present = new Set<string>();
  private readonly unsaved = new Set<string>();
  private readonly listedShards = new Set<number>();
  private needsComparing = false;

  constructor(
    private readonly service: GameService,
    private readonly shardOf: (guildId: string) => number,
  ) {}

  /** Takes a shard's whole list of servers. Those in an outage are listed, so a missing one has removed the bot. */
  listed(shard: number, guildIds: readonly string[]): void {
    for (const guildId of this.present) if (this.shardOf(guildId) === shard) this.present.delete(guildId);
    for (const guildId of guildIds) this.joined(guildId);
    this.listedShards.add(shard);
    this.needsComparing = true;
  }

  joined(guildId: string): void {
    if (this.present.has(guildId)) return;
    this.present.add(guildId);
    this.unsaved.add(guildId);
  }

  removed(guildId: string): void {
    this.present.delete(guildId);
    this.unsaved.add(guildId);
  }

  /** A chat, or a server that uses the commands without the bot, is on no list, and its leaving is never announced. */
  used(scope: string): void {
    if (this.isOut(scope)) this.unsaved.add(scope);
  }

  /** Whether the bot is known not to be a member. Nothing is known until the scope's shard has sent its list. */
  isOut(scope: string): boolean {
    return scope !== DM_SCOPE && !this.present.has(scope) && this.listedShards.has(this.shardOf(scope));
  }

  /** `isOut` for a job, which can run before the list has come. What was last saved then stands in for it. */
  async wasLastOut(scope: string): Promise<boolean> {
    if (this.listedShards.has(this.shardOf(scope))) return this.isOut(scope);
    return typeof (await this.service.store.get(PRESENCE, scope))?.removedAt === 'number';
  }

  /** Saves what has changed, and deletes what is due. The next call retries whatever fails. */
  async settle(): Promise<void> {
    const { store, clock } = this.service;
    if (this.needsComparing) {
      const shards = this.listedShards.size;
      for await (const { id } of walk(store, PRESENT_INDEX)) if (this.isOut(id)) this.unsaved.add(id);
      this.needsComparing = this.listedShards.size !== shards;
    }
    for (const guildId of this.unsaved) await this.save(guildId);
    for await (const { id } of walk(store, REMOVED_INDEX, { max: clock.now() - KEPT_AFTER_REMOVAL })) {
      await this.deleteServer(id);
    }
  }

  private async save(guildId: string): Promise<void> {
    const present = this.present.has(guildId);
    await this.service.store.transact(async (tx) => {
      const saved = await tx.get(PRESENCE, guildId);
      const now = this.service.clock.now();
      const isCurrent = present
        ? saved?.removedAt === null
        : now - (saved?.removedAt ?? -Infinity) < RENEWAL_INTERVAL;
      if (!isCurrent) tx.put(PRESENCE, guildId, { removedAt: present ? null : now });
    });
    if (this.present.has(guildId) === present) this.unsaved.delete(guildId);
  }

  private async deleteServer(guildId: string): Promise<void> {
    const { store } = this.service;
    while (this.isOut(guildId) && !this.unsaved.has(guildId)) {
      const hits = await store.range(serverIndex(guildId), { limit: DELETED_AT_ONCE });
      await store.transact(async (tx) => {
        for (const { kind, id } of hits) tx.delete({ name: kind }, id);
        if (hits.length === 0) tx.delete(PRESENCE, guildId);
      });
      if (hits.length === 0) return;
    }
  }
}
