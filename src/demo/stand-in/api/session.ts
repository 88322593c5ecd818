import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { Guild } from '../model/guild.js';

const FRAMES_KEPT = 5000;

/** One shard's login. It outlives its socket, and keeps recent events for a resume. */
export class Session {
  readonly #frames: string[] = [];
  #sequence = 0;
  readonly id = randomUUID();
  readonly intents: number;
  readonly shardId: number;
  readonly shardCount: number;
  socket: WebSocket | undefined;
  disconnectedAt = 0;

  constructor(intents: number, [shardId, shardCount]: [number, number]) {
    this.intents = intents;
    this.shardId = shardId;
    this.shardCount = shardCount;
  }

  /** Events in a DM have no server, and go to shard 0. */
  serves(guild: Guild | undefined): boolean {
    return (guild?.shardOf(this.shardCount) ?? 0) === this.shardId;
  }

  send(event: string, json: string): void {
    const frame = `{"op":0,"t":"${event}","s":${++this.#sequence},"d":${json}}`;
    if (this.#frames.push(frame) > 2 * FRAMES_KEPT) this.#frames.splice(0, FRAMES_KEPT);
    this.socket?.send(frame);
  }

  /** The frames after this sequence number, unless some are no longer kept. */
  framesAfter(sequence: number): string[] | undefined {
    const missed = this.#sequence - sequence;
    return missed < 0 || missed > this.#frames.length
      ? undefined
      : this.#frames.slice(this.#frames.length - missed);
  }

  detach(): WebSocket | undefined {
    const { socket } = this;
    this.socket = undefined;
    this.disconnectedAt = performance.now();
    return socket;
  }
}
