import { sideOf } from '../engine/grid.js';
import { DEFAULT_RULES, DEFAULT_SIDE, type RuleName } from '../engine/rules.js';
import { COOP, CREDIT, type Credit, creditsIndex } from '../store/records/coop.js';
import { GAME, type Game } from '../store/records/game.js';
import type { Reader, Transaction } from '../store/store.js';
import { findGame } from './access.js';
import { unlessDamaged } from './damage.js';
import { touch } from './displays.js';
import { scheduleJob } from './jobs.js';
import { createGame, deleteGame, dropFromFinished, endGame } from './lifecycle.js';
import { isRefusal, type Refusal } from './refusals.js';
import { DAY, HOUR } from './time.js';
import { walk } from './walk.js';
import type { Member, Mode, World } from './world.js';

export const COOP_JOB = 'coop';

/** Left alone this long, a board may be ended by anyone; and after this long it ends by itself. */
const ABANDONED_AFTER = HOUR;
const EXPIRES_AFTER = 7 * DAY;
const KEPT_AFTER_END = DAY;
const NAMED = 10;

export interface Crew {
  readonly total: number;
  /** Those who moved most. */
  readonly named: readonly Credit[];
}

export const coopMode: Mode = {
  everyoneMoves: true,
  async forbids(_world, _reader, game, use) {
    return game.status === 'playing' && use !== 'move' ? { refusal: 'coop-open' } : null;
  },
  async onMove(_world, tx, { id: gameId }, { userId }) {
    const moves = ((await tx.get(CREDIT, `${gameId}.${userId}`))?.moves ?? 0) + 1;
    tx.put(CREDIT, `${gameId}.${userId}`, { gameId, userId, moves });
  },
  async onEnd(world, tx, { id, contestId }) {
    if (contestId !== null) tx.delete(COOP, contestId);
    await scheduleJob(tx, COOP_JOB, id, world.clock.now() + KEPT_AFTER_END);
  },
};

/** The channel's game in progress, or a new one. */
export function openCoop(
  world: World,
  member: Member,
  channelId: string,
  { size, rules }: { size: number | undefined; rules: RuleName | undefined },
): Promise<Game | Refusal> {
  const contestId = `${member.scope}.${channelId}`;
  return world.store.transact(async (tx): Promise<Game | Refusal> => {
    const coop = await tx.get(COOP, contestId);
    const found = coop && (await unlessDamaged(tx.get(GAME, coop.gameId)));
    if (found?.status === 'playing') {
      const side = sideOf(found.position.grid);
      const differs = (size ?? side) !== side || (rules ?? found.rules) !== found.rules;
      return differs ? { refusal: 'coop-differs', game: found } : found;
    }
    const game = await createGame(world, tx, member, {
      mode: 'coop',
      contestId,
      start: size ?? DEFAULT_SIDE,
      rules: rules ?? DEFAULT_RULES,
    });
    tx.put(COOP, contestId, { gameId: game.id });
    await scheduleJob(tx, COOP_JOB, game.id, game.updatedAt + EXPIRES_AFTER);
    return game;
  });
}

/** The co-op game with this id, if the member may end it now. */
export async function coopToEnd(
  world: World,
  reader: Reader,
  member: Member,
  { gameId, isModerator }: { gameId: string; isModerator: boolean },
): Promise<Game | Refusal> {
  const game = await findGame(world, reader, member, gameId);
  if (isRefusal(game)) return game;
  if (game.mode !== 'coop') return { refusal: 'unknown-control' };
  if (game.status !== 'playing') return { refusal: 'ended', game };
  const abandonedAt = game.updatedAt + ABANDONED_AFTER;
  const allowed = isModerator || game.ownerId === member.userId || world.clock.now() >= abandonedAt;
  return allowed ? game : { refusal: 'coop-in-use', abandonedAt };
}

export function endCoop(
  world: World,
  member: Member,
  wanted: { gameId: string; isModerator: boolean },
): Promise<Game | Refusal> {
  // In line with the moves, or a busy board would keep overtaking it.
  return world.locks.acquire(wanted.gameId, () =>
    world.store.transact(async (tx) => {
      const game = await coopToEnd(world, tx, member, wanted);
      return isRefusal(game) ? game : endGame(world, tx, game, 'quit');
    }),
  );
}

export async function readCrew(world: World, reader: Reader, gameId: string): Promise<Crew> {
  const hits = await world.store.range(creditsIndex(gameId), { descending: true, limit: NAMED });
  const credits = await Promise.all(hits.map(({ id }) => unlessDamaged(reader.get(CREDIT, id))));
  return {
    total: await world.store.count(creditsIndex(gameId)),
    named: credits.filter((credit) => credit !== undefined),
  };
}

export async function deleteCredit(world: World, tx: Transaction, { gameId, userId }: Credit): Promise<void> {
  tx.delete(CREDIT, `${gameId}.${userId}`);
  const game = await unlessDamaged(tx.get(GAME, gameId));
  if (game && game.status !== 'playing') await amendCoop(world, tx, game);
}

/** Takes the starter's name off a game, which stays for the others. */
export function disownCoop(world: World, tx: Transaction, game: Game): Promise<void> {
  return amendCoop(world, tx, { ...game, ownerId: null });
}

/** Not `saveGame`: this is no play, so it must not put off the game's expiry or its deletion. */
async function amendCoop(world: World, tx: Transaction, game: Game): Promise<void> {
  tx.put(GAME, game.id, game);
  await touch(world, tx, game.id);
}

/** A co-op game's job: ends it if it has been left for good, and later forgets it. Its message stays. */
export async function ageCoop(world: World, gameId: string): Promise<void> {
  const { store, clock } = world;
  const gone = await store.transact(async (tx) => {
    const game = await unlessDamaged(tx.get(GAME, gameId));
    if (!game) return true;
    const playing = game.status === 'playing';
    const dueAt = game.updatedAt + (playing ? EXPIRES_AFTER : KEPT_AFTER_END);
    if (clock.now() < dueAt) await scheduleJob(tx, COOP_JOB, gameId, dueAt);
    else if (playing) await endGame(world, tx, game, 'expired');
    else await forgetCoop(tx, game);
    return !playing && clock.now() >= dueAt;
  });
  if (!gone) return;
  for await (const { id } of walk(store, creditsIndex(gameId))) {
    await store.transact(async (tx) => tx.delete(CREDIT, id));
  }
}

async function forgetCoop(tx: Transaction, game: Game): Promise<void> {
  await deleteGame(tx, game);
  await dropFromFinished(tx, game);
}
