import { expect, it } from 'vitest';
import { greek } from '../support/pseudo-language.js';
import { commandDefinitions } from '../../src/commands/index.js';
import { asShown, commandsSchema } from '../../src/demo/stand-in/rules/command-schema.js';
import { addCatalogue, catalogueSources, translatorFor } from '../../src/text/catalogue.js';
import { openServer } from '../support/server.js';

const partsOf = (part) => [part, ...[...(part.options ?? []), ...(part.choices ?? [])].flatMap(partsOf)];
const refusalOf = (command) => commandsSchema.safeParse([command]).error?.issues[0].message;

it('translates every description and label, and no name or value', () => {
  const [english, shown] = ['en-US', 'el'].map((locale) =>
    commandDefinitions().flatMap((command) => partsOf(asShown(command, locale))),
  );
  for (const [index, { name, description, value, type }] of english.entries()) {
    const isLabel = description === undefined;
    const text = isLabel ? shown[index].name : shown[index].description;
    expect(shown[index]).toMatchObject(isLabel ? { ...(value && { value }) } : { name, type });
    // A language goes by its own name.
    expect(catalogueSources().has(value) ? '' : text).not.toMatch(/[a-z]{2}/i);
  }
});

it('registers each catalogue for every locale that it serves, once, and the menu’s entry works', async () => {
  // A text that equals the English is one that Discord does not keep.
  addCatalogue('nl', () => 'command-2048 = Play 2048\ncommand-help = Uitleg');
  const { discord, restart, logged, player, channel } = await openServer();
  const [main] = discord.commands.list();
  const locales = ['el', ...(catalogueSources().has('es') ? ['es-ES', 'es-419'] : [])];
  for (const locale of locales)
    expect(main.description_localizations[locale]).toBe(translatorFor(locale)('command-2048'));
  await restart();
  expect(logged.filter(({ msg }) => msg === 'Registered the commands')).toHaveLength(1);
  addCatalogue('nl', () => 'command-help = Speluitleg');
  await restart();
  expect(logged.filter(({ msg }) => msg === 'Registered the commands')).toHaveLength(2);

  player.locale = 'el';
  const message = player.post(channel, { content: '```\n2 0\n0 2\n```' });
  expect((await player.messageMenu(message, greek('menu-play')).reply()).content).toContain(
    greek('board-started'),
  );
});

it('the stand-in refuses the localisations that Discord does', () => {
  const command = { name: 'a', description: 'b' };
  const choices = Array.from({ length: 25 }, (_, value) => ({
    name: 'c',
    name_localizations: { de: 'd'.repeat(100), fr: 'f'.repeat(100) },
    value,
  }));
  const withOptions = (...names) => ({
    ...command,
    options: names.map((name) => ({ type: 4, name, description: 'b', choices })),
  });
  expect(refusalOf({ ...command, description_localizations: { de: 'd'.repeat(100) } })).toBeUndefined();
  expect(refusalOf({ ...command, description_localizations: { de: 'd'.repeat(101) } })).toContain('100');
  expect(refusalOf({ ...command, description_localizations: { es: 'd' } })).toBeDefined();
  expect(refusalOf({ ...command, name_localizations: { de: 'Groß' } })).toContain('name');
  expect(refusalOf({ type: 3, name: 'A', name_localizations: { de: 'd'.repeat(33) } })).toContain('32');
  expect(refusalOf(withOptions('x', 'y', 'z'))).toBeUndefined();
  expect(refusalOf(withOptions('w', 'x', 'y', 'z'))).toContain('8000');
});
