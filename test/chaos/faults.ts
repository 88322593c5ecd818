import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';
import { readGame, wrongBoards } from './audit.js';
import { PATIENCE, STORE_DEADLINE_MS } from './shard.js';
import { gameIdOf } from '../support/boards.js';

/** Longer than the store's deadline, so that writes time out and, on Redis, land late. */
const JAM_MS = STORE_DEADLINE_MS + 500;
/** The bot repeats a doubtful write once things are quiet. It cannot know of one that lands later still. */
const LATE_WRITE_MS = 300;
const EDITS = ['edit', 'editReply'];
const WRITES = [...EDITS, 'callback', 'react', 'delete'];

/** Strikes a share of the requests on some routes. */
function onRequests(routes, share, effect) {
  return async ({ discord, random, struck }) => {
    const dice = random();
    const fault = discord.faults.add(({ route }) => routes.includes(route) && dice.bool(share), effect);
    const timer = setInterval(() => fault.release(), LATE_WRITE_MS);
    struck.push(fault);
    return () => {
      clearInterval(timer);
      fault.clear();
    };
  };
}

/** Tells the stand-in that the bot may never learn whether these players' open interactions were acknowledged. */
function disturb(players) {
  for (const interaction of players.flatMap(({ interactions }) => interactions)) {
    interaction.disturbed ||= !interaction.ack;
  }
}

/** Each fault starts when called, and returns its remedy if it has one. */
export const REQUEST_FAULTS = {
  '429s': onRequests(WRITES, 0.3, { status: 429, retryAfterMs: 400 }),
  'a run of 5xx': onRequests(WRITES, 0.6, { status: 503 }),
  'failed acknowledgements': onRequests(['callback'], 0.3, { status: 404, code: 10062 }),
  'lost answers': onRequests(WRITES, 0.3, { drop: true, applied: true }),
  'writes that land late': onRequests([...EDITS, 'callback'], 0.5, { status: 502, applied: 'late' }),
  'slow requests': onRequests(WRITES, 0.5, { delayMs: 250 }),
};

export const PLACE_FAULTS = {
  'deleted board'({ players, pick }) {
    pick(players.filter(({ board }) => board && !board.deleted)).board.delete();
  },
  'deleted channel'({ players, pick }) {
    const channels = players.map(({ channel }) => channel);
    const isSpare = (it) => it.guild && !it.parent && !it.deleted && it !== it.guild.general;
    const channel = pick(channels.filter(isSpare));
    channel.delete();
    disturb(players.filter((player) => player.channel === channel));
  },
  'archived thread'({ players, pick }) {
    const { channel } = pick(players.filter((player) => player.channel.parent));
    // Locked too, or the next press would reopen it at once.
    channel.setThreadState({ archived: true, locked: true });
    return () => channel.setThreadState({ archived: false, locked: false });
  },
  'lost permissions'({ discord, guilds, pick }) {
    const { general } = pick(guilds);
    general.deny(discord.bot, 'ViewChannel');
    return () => general.allow(discord.bot, 'ViewChannel');
  },
};

export const SHARD_FAULTS = {
  async 'kill -9 of a bot'({ shards, players, pick }) {
    const shard = pick(shards);
    const restart = await shard.kill();
    disturb(players.filter((player) => player.shard === shard));
    return restart;
  },
  'dropped gateway'({ discord, shards, pick }) {
    const shard = pick(shards);
    discord.gateway.drop({ shard: shard.id });
    return () => shard.connected();
  },
  'lost session': ({ shards, pick }) => pick(shards).loseSession(),
};

function jam(ms) {
  return async ({ place }) => {
    const mend = await place.jam();
    const lasting = sleep(ms);
    return () => lasting.then(mend);
  };
}

export const STORE_FAULTS = {
  SQLite: {
    'locked store': jam(JAM_MS),
    'briefly locked store': jam(0),
    'full store'({ place: { database } }) {
      database.exec(`CREATE TRIGGER no_room BEFORE INSERT ON keyv
        BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END`);
      return () => database.exec('DROP TRIGGER no_room');
    },
  },
  Redis: {
    'frozen store': jam(JAM_MS),
    async 'kill -9 of the store'({ place: { redis } }) {
      await redis.kill();
      return () => redis.restart();
    },
    async 'full store'({ place: { redis } }) {
      await redis.command('CONFIG', 'SET', 'maxmemory', '1');
      return () => redis.command('CONFIG', 'SET', 'maxmemory', '0');
    },
  },
};

/** Cuts a game's record short, for good. Call it between rounds: what the record held is kept for the audit. */
export async function damageGame({ players, pick, store, place, damaged }) {
  const player = pick(players.filter(({ board }) => board && !damaged.has(gameIdOf(board))));
  const id = gameIdOf(player.board);
  const before = await readGame(store, id);
  const text = (await place.getRaw(`game:${id}`)).slice(0, 100);
  await place.setRaw(`game:${id}`, text);
  damaged.set(id, { ...before, text, at: Date.now() });
}

/**
 * Kills a bot that has saved moves and shown none of them, and starts it again. Nobody presses afterwards, so only
 * the sweep can mend those boards. Call it between rounds, when every board is right.
 */
export async function crashBeforeShowing(scene) {
  const { discord, shards, pick } = scene;
  const shard = pick(shards);
  const players = scene.players.filter((player) => player.shard === shard && player.canPress);
  const unheard = discord.faults.add([...EDITS, 'callback'], { status: 503 });
  await vi.waitUntil(async () => {
    for (const player of players) await player.pressIfPossible();
    return (await wrongBoards({ ...scene, players })).length > 0;
  }, PATIENCE);
  const restart = await shard.kill();
  disturb(players);
  unheard.clear();
  await restart();
}
