import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Message } from '../../src/demo/stand-in/model/message.js';
import { StandInState } from '../../src/demo/stand-in/state.js';
import { MINUTE } from '../../src/games/time.js';
import { redisPlace } from '../store/support.js';
import { ARROW, gameIdOf, movesOf } from '../support/boards.js';
import { describeWithRedis } from '../support/redis.js';
import { openServer } from '../support/server.js';

const fixture = (name) => readFileSync(`test/fixtures/release-1/${name}`);

/** Today's bot on a store that the first release wrote, in a channel that still has that release's messages. */
async function upgraded(kind) {
  const saved = JSON.parse(fixture(`${kind}-messages.json`).toString());
  const stored = gunzipSync(fixture(`${kind}.gz`));
  const place = kind === 'redis' ? await redisPlace() : null;
  const ids = vi.spyOn(StandInState.prototype, 'nextId');
  const server = await openServer({
    start: false,
    now: saved.now + MINUTE,
    env: place && { STORE_URL: place.url },
  });
  const withId = (id, make) => {
    ids.mockReturnValueOnce(id);
    return make();
  };
  const [state] = ids.mock.contexts;
  const channel = withId(saved.channelId, () => server.guild.addChannel('old'));
  const users = {};
  for (const [name, id] of Object.entries(saved.users)) {
    const permissions = name === 'moderator' ? ['ManageMessages'] : undefined;
    users[name] = users[id] = withId(id, () => server.guild.addMember({ name, permissions }));
  }
  const old = {};
  for (const [name, { id, content, components, ephemeral, userId }] of Object.entries(saved.messages)) {
    const origin = {
      author: state.bot,
      ephemeral,
      interaction: { id, type: 2, user: users[userId], owners: { 0: saved.guildId } },
    };
    old[name] = withId(
      id,
      () => new Message(state, channel, origin, { content, components, attachments: [], pings: [] }),
    );
  }
  ids.mockRestore();
  if (place) for (const command of JSON.parse(stored.toString())) await place.redis.command(...command);
  else writeFileSync(server.env.STORE_URL.replace('sqlite://', ''), stored);
  await server.startBot();
  // The stored tokens were given out by another stand-in. This one refuses them, and the bot must manage without.
  onTestFinished(async () => {
    await server.stopBot();
    const { violations } = server.discord;
    violations.splice(0, Infinity, ...violations.filter((line) => !line.includes('no such token')));
  });
  /** Sends the id that the first release gave a control, whatever its message has been redrawn with since. */
  const press = (user, name, pattern, values?) => {
    const controls = saved.messages[name].components.flatMap((row) => row.components);
    return user.forge(
      old[name],
      controls.find(({ custom_id }) => new RegExp(pattern).test(custom_id)).custom_id,
      values,
    );
  };
  const answer = async (expected, ...pressed) => server.says(await press(...pressed).reply(), expected);
  const move = async (user, name, keys = 'asdw') => {
    const before = (await server.game(old[name])).position.moves;
    for (const key of keys) await press(user, name, `^move:.*:${key}`).acknowledged();
    await expect.poll(async () => (await server.game(old[name])).position.moves).toBeGreaterThan(before);
  };
  return { server, old, users, press, answer, move };
}

function oldButtons(kind) {
  it('plays on with solo games, by reaction and by button', async () => {
    const { server, old, users, press, answer, move } = await upgraded(kind);
    const { solo, shelver, finisher, hoarder, leaver } = users;
    await answer('Took back', solo, 'undoQuestion', '^undo-anyway');
    await expect.poll(() => movesOf(old.solo)).toBe(159);
    await press(solo, 'solo', '^undo').reply();
    await expect.poll(() => movesOf(old.solo)).toBe(158);
    solo.react(old.solo, ARROW.d);
    await expect.poll(() => movesOf(old.solo)).toBe(159);
    await move(solo, 'solo');
    await answer(/best/, solo, 'solo', '^hint');
    await answer(/best/, solo, 'hintQuestion', '^hint-anyway');
    await answer('Nothing has changed', leaver, 'deleteQuestion', '^cancel');
    await move(shelver, 'shelving');
    await answer(/ · 2 moves/, shelver, 'shelving', '^resume');
    await answer('Accuracy', finisher, 'finished', '^review');
    await answer('Replay', finisher, 'review', '^replay');
    await answer('```', finisher, 'review', '^try');
    await answer('```', finisher, 'finished', '^share');
    await answer(/ · 0 moves/, finisher, 'finished', '^new');
    await answer(/ · 0 moves/, leaver, 'help', '^new');
    const [{ value }] = old.fullShelf.selects[0].options;
    await answer(/ · 0 moves/, hoarder, 'fullShelf', '^make-room', [value]);
    expect((await server.game(value)).status).toBe('quit');
  });

  it('plays on with challenges, dailies, duels and co-op, which can be moderated and deleted', async () => {
    const { server, old, users, answer, move } = await upgraded(kind);
    const { solo, entrant, puzzler, invited, inviter, racer, rival, leaver, moderator } = users;
    await move(entrant, 'attempt', 'd');
    await server.says(old.post, `<@${entrant.id}>`);
    expect(old.post.content).toContain(`<@${solo.id}>`);
    await answer('first attempt', leaver, 'post', '^play');
    await answer('practice', solo, 'finishedAttempt', '^practise');
    await answer('Nearly over', solo, 'finishedAttempt', '^play-alone');
    await move(puzzler, 'daily');
    await answer('Make **1024** in the fewest moves', solo, 'dailyTop', '^daily');
    await answer('Ready', invited, 'invitation', '^duel-accept');
    await answer('cancelled', inviter, 'invitation', '^duel-off');
    await move(racer, 'duelBoard');
    await answer('```', rival, 'duel', '^duel-ready');
    await answer('Resign', racer, 'duelBoard', '^resign');
    await move(rival, 'coop');
    await answer('End this game', entrant, 'coop', '^coop-end');
    await answer('page 2', moderator, 'list', '^list:1');
    await answer(/Reset \d+ games/, moderator, 'resetQuestion', '^reset-all');
    expect((await server.game(gameIdOf(old.solo))).status).toBe('reset');
    await answer('deleted', leaver, 'deleteQuestion', '^delete-data');
  });
}

describe("the first release's SQLite file and messages", () => {
  oldButtons('sqlite');
});
describeWithRedis("the first release's Redis and messages", () => oldButtons('redis'));
