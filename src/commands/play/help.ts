import type { Command } from '../../discord/feature.js';
import { button, customId, row } from '../../discord/message.js';
import { LABELS } from '../../text/board.js';
import { HELP } from '../../text/help.js';
import { PLAY } from '../../text/play.js';

export const help: Command = {
  name: '2048 help',
  description: PLAY.help,
  access: 'anyone',
  answers: 'private',
  async run(request) {
    await request.respond.reply({
      content: HELP,
      rows: [row(button(LABELS.start, customId('new'), { style: 'main' }))],
    });
  },
};
