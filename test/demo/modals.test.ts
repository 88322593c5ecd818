import { describe, expect, it } from 'vitest';
import { logIn, setUp } from './harness.js';

const input = { type: 4, custom_id: 'keys', style: 1, max_length: 5 };
const label = { type: 18, label: 'Keys', component: input };
const modal = { custom_id: 'form', title: 'Type', components: [label] };

describe('a modal', () => {
  it('is submitted as discord.js expects, and cannot be answered with another', async () => {
    const { discord, channel, player, callback } = await setUp();
    const { client } = await logIn(discord);
    const typed = new Promise((resolve) =>
      client.on(
        'interactionCreate',
        (it) => it.isModalSubmit() && resolve([it.customId, it.fields.getTextInputValue('keys')]),
      ),
    );
    const opener = player.command(channel, 'game start');
    await callback(opener, 9, modal);
    for (const keys of ['', 'aaaaaa'])
      expect(() => player.submit(opener, { keys })).toThrow('1 to 5 characters');
    const submitted = player.submit(opener, { keys: 'asd' });
    expect(await typed).toEqual(['form', 'asd']);
    expect(() => player.submit(opener, { keys: 'a' })).toThrow('no longer open');
    await expect(callback(submitted, 9, modal)).rejects.toMatchObject({ code: 50035 });
    await expect(callback(submitted, 7, { content: 'no message' })).rejects.toMatchObject({ code: 50035 });
  });

  it('must be the first response, and keep to the limits', async () => {
    const { discord, channel, player, callback } = await setUp();
    await logIn(discord);
    const opener = player.command(channel, 'game start');
    const withLabel = (changes) => ({ components: [{ ...label, ...changes }] });
    for (const fault of [
      { title: 'x'.repeat(46) },
      { custom_id: 'x'.repeat(101) },
      { components: [] },
      {
        components: Array.from('abcdef').map((custom_id) => ({
          ...label,
          component: { ...input, custom_id },
        })),
      },
      { components: [label, label] },
      { components: [input] },
      withLabel({ label: 'x'.repeat(46) }),
      withLabel({ description: 'x'.repeat(101) }),
      withLabel({ component: { ...input, disabled: true } }),
      withLabel({ component: { ...input, max_length: 4001 } }),
    ])
      await expect(callback(opener, 9, { ...modal, ...fault })).rejects.toMatchObject({ code: 50035 });
    await callback(opener, 5);
    await expect(callback(opener, 9, modal)).rejects.toMatchObject({ code: 40060 });
  });
});
