import { WebSocketShard, WebSocketShardEvents } from '@discordjs/ws';
import {
  Collection,
  type GatewayDispatchPayload,
  type GatewaySendPayload,
  type IShardingStrategy,
  managerToFetchingStrategyOptions,
  SimpleContextFetchingStrategy,
  type WebSocketOptions,
} from 'discord.js';

type Manager = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];
/** discord.js and its gateway package use different versions of `Collection`. */
type Statuses = Awaited<ReturnType<IShardingStrategy['fetchStatus']>>;

/** Returns true to keep the event from the discord.js client. */
export type Interceptor = (packet: GatewayDispatchPayload, shardId: number) => boolean;

/** Runs the shards in this process, as discord.js's default strategy does, but lets events be intercepted. */
export class ShardingStrategy implements IShardingStrategy {
  private readonly shards = new Collection<number, WebSocketShard>();

  constructor(
    private readonly manager: Manager,
    private readonly intercept: Interceptor,
  ) {}

  async spawn(shardIds: number[]): Promise<void> {
    const { manager } = this;
    const options = await managerToFetchingStrategyOptions(manager);
    for (const shardId of shardIds) {
      const shard = new WebSocketShard(new SimpleContextFetchingStrategy(manager, options), shardId);
      const relay = (event: string, payload?: object): boolean =>
        manager.emit(event, { ...payload, shardId });
      for (const event of Object.values(WebSocketShardEvents)) {
        if (event !== WebSocketShardEvents.Dispatch)
          shard.on(event, (payload?: object) => relay(event, payload));
      }
      shard.on(WebSocketShardEvents.Dispatch, (payload) => {
        if (!this.intercept(payload.data, shardId)) relay(WebSocketShardEvents.Dispatch, payload);
      });
      this.shards.set(shardId, shard);
    }
  }

  async connect(): Promise<void> {
    await Promise.all(this.shards.map((shard) => shard.connect()));
  }

  async destroy(options?: Parameters<IShardingStrategy['destroy']>[0]): Promise<void> {
    await Promise.all(this.shards.map((shard) => shard.destroy(options)));
    this.shards.clear();
  }

  async send(shardId: number, payload: GatewaySendPayload): Promise<void> {
    await this.shards.get(shardId)?.send(payload);
  }

  fetchStatus(): Statuses {
    return this.shards.mapValues(({ status }) => status) as unknown as Statuses;
  }
}
