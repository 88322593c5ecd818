import type { Command } from '../../discord/feature.js';
import { button, customId, row } from '../../discord/message.js';

export const help: Command = {
  name: '2048 help',
  description: 'command-help',
  access: 'anyone',
  answers: 'private',
  async run(request) {
    await request.respond.reply({
      content: request.t('help'),
      rows: [row(button(request.t('button-start'), customId('new'), { style: 'main' }))],
    });
  },
};
