import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { commandDefinitions, FEATURES } from '../src/commands/index.js';
import { replay, startPosition } from '../src/engine/play.js';
import { readHistory } from '../src/games/history.js';

import { DISPLAY_DATA } from '../src/discord/displays/changes.js';
import { createGameService } from '../src/games/create-service.js';
import { restoreBackup } from '../src/store/backup/restore.js';
import { scopeOf } from '../src/store/records/common.js';
import { GAME } from '../src/store/records/game.js';
import { onEachStore } from './store/support.js';
import { openService, press } from './support/service.js';

// What has been released. Add a file when a format or a name is added; never change one.
const RECORD_FILES = ['test/fixtures/store/records-1.jsonl'];
// Each file here has one record of a later version than the first release's.
const LATER_RECORDS = Object.values(
  import.meta.glob('./fixtures/store/later/*.json', { eager: true, import: 'default' }),
);
const NAMES = JSON.parse(readFileSync('test/fixtures/store/names-1.json', 'utf8'));

const SERVICE = createGameService({ clock: Date });

const KINDS = Object.values(
  import.meta.glob(['../src/store/records/*.ts', '../src/**/records.ts'], { eager: true }),
)
  .flatMap((exported) => Object.values(exported))
  .filter((value) => value?.schema && value.version);

function recordsIn(file) {
  const lines = readFileSync(file, 'utf8').trim().split('\n').slice(1, -1);
  return lines.map((line) => {
    const { key, entry, indexes } = JSON.parse(line);
    const [name] = key.split(':');
    return { name, id: key.slice(name.length + 1), version: entry.value.version, indexes };
  });
}

onEachStore('released data', (makePlace) => {
  it.each(RECORD_FILES)('in %s opens whole, and its games replay and play on', async (file) => {
    const { url } = await makePlace();
    await restoreBackup(url, file);
    const service = await openService({ url });
    const { store } = service;
    const playedOn = [];
    for (const { name, id } of recordsIn(file)) {
      const record = await store.get(
        KINDS.find((kind) => kind.name === name),
        id,
      );
      expect(record).toBeDefined();
      if (name !== GAME.name) continue;
      const { start, keys } = await readHistory(store, record);
      const positions = [startPosition(start), ...replay(record, startPosition(start), keys)];
      expect(positions.at(-1)).toEqual(record.position);
      if (record.mode !== 'solo' || record.status !== 'playing') continue;
      const owner = { scope: scopeOf(id), userId: record.ownerId };
      const moved = await press(service, owner, { gameId: id, keys: ['a', 'w', 'd'] });
      playedOn.push(moved.position.moves > record.position.moves);
    }
    expect(playedOn).toEqual([true, true, true]);
  });
});

describe('every kind of record', () => {
  const released = RECORD_FILES.flatMap(recordsIn);

  it('has a fixture of its current version', () => {
    const missing = KINDS.filter(
      (kind) =>
        ![...released, ...LATER_RECORDS].some(
          ({ name, version }) => name === kind.name && version === kind.version,
        ),
    );
    expect(missing.map(({ name }) => name)).toEqual([]);
  });

  it.each(LATER_RECORDS)('reads $name at version $version', ({ name, version, data }) => {
    const kind = KINDS.find((each) => each.name === name);
    let migrated = data;
    for (let from = version; from < kind.version; from++) migrated = kind.migrations[from](migrated);
    expect(kind.schema.parse(migrated)).toEqual(migrated);
  });

  it('that is held for a person can be exported and deleted', () => {
    const later = LATER_RECORDS.map(({ name, id = '1.x', data }) => ({
      name,
      indexes: (KINDS.find((kind) => kind.name === name).indexes?.(data, id) ?? []).map(({ index }) => [
        index,
      ]),
    }));
    const personal = [...released, ...later].filter(({ indexes }) =>
      indexes.some(([index]) => index.startsWith('user:')),
    );
    expect(new Set(personal.map(({ name }) => name))).toEqual(
      new Set([...SERVICE.personalData, DISPLAY_DATA].map(({ name }) => name)),
    );
  });

  it('that belongs to a server goes with it', () => {
    const unlisted = released.filter(
      ({ id, indexes }) => !id.startsWith('dm.') && !indexes.some(([index]) => index.startsWith('server:')),
    );
    // The rest: one is no server's, one is a person's, one outlives the server's data, and one is a board in a direct message.
    expect(unlisted.map(({ name }) => name).sort((a, b) => a.localeCompare(b))).toEqual([
      'message',
      'preferences',
      'presence',
      'secret',
    ]);
  });
});

describe('released names', () => {
  const namesIn = ({ name, options = [], choices = [] }, prefix = '') => [
    prefix + name,
    ...options.flatMap((option) => namesIn(option, `${prefix}${name} `)),
    ...choices.map(({ value }) => `${prefix}${name}:${String(value)}`),
  ];

  it.each(
    Object.entries({
      commands: commandDefinitions().flatMap((definition) => namesIn(definition)),
      controls: FEATURES.flatMap(({ controls = [] }) => controls.map(({ name }) => name)),
      views: FEATURES.flatMap(({ views = {} }) => Object.keys(views)),
      jobs: [...SERVICE.jobs.keys()],
    }),
  )('of %s are all still known', (group, current) => {
    expect(current).toEqual(expect.arrayContaining(NAMES[group]));
  });
});
