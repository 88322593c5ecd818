import { expect, it } from 'vitest';
import { readTypedOptions } from '../../src/demo/page/typed-options.js';

const fields = [
  { name: 'config', kind: 'file' },
  { name: 'title', kind: 'text' },
  { name: 'size', kind: 'number' },
  { name: 'user', kind: 'pick', items: [{ id: '7', name: '@Friend' }] },
];

it.each([
  [' Size: 8 user:friend', { size: '8', user: '7' }, []],
  [
    ' Note: at 10:30, see https://a.example size:8',
    { title: 'Note: at 10:30, see https://a.example', size: '8' },
    [],
  ],
  [' size:8 usr:Friend', { size: '8' }, ['Left out "usr:Friend": /game has no such option.']],
  [' size:big', {}, ['Left out "size:big": size takes a number.']],
  [' user:Nobody', {}, ['Left out "user:Nobody": user takes one of: @Friend.']],
  [' config:a.txt', {}, ['Left out "config:a.txt": config takes a file, chosen below.']],
  [' size:4 size:5', { size: '4' }, ['Left out "size:5": size is already given.']],
])('reads %j', (typed, values, problems) => {
  expect(readTypedOptions({ path: 'game', fields }, typed)).toEqual({
    values: new Map(Object.entries(values)),
    problems,
  });
});

it('says that a command with no options takes no text', () => {
  expect(readTypedOptions({ path: 'help', fields: [] }, ' me').problems).toEqual([
    'Left out "me": /help has no such option.',
  ]);
});
