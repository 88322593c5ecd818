import { expect, it } from 'vitest';
import { DISPLAY } from '../../src/discord/displays/records.js';

it('keeps the tokens of a version 1 display, and takes its messages to be in English', () => {
  const common = {
    channelId: '3',
    private: true,
    canReact: false,
    canAttach: true,
    hasArrows: false,
    fault: null,
  };
  const display = { view: 'solo', ownerId: '2', serials: 2, pending: null, stale: true };
  const migrated = DISPLAY.migrations[1]({
    ...display,
    current: { ...common, serial: 2, messageId: '5', hook: { token: 'abc', target: '@original', at: 7 } },
    retired: [{ ...common, serial: 1, messageId: '4', hook: null }],
  });
  expect(DISPLAY.schema.parse(migrated)).toEqual({
    ...display,
    current: {
      ...common,
      serial: 2,
      messageId: '5',
      locale: 'en',
      token: { value: 'abc', target: '@original', at: 7 },
    },
    retired: [{ ...common, serial: 1, messageId: '4', locale: 'en', token: null }],
  });
});
