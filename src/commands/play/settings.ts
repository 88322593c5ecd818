import type { Command } from '../../discord/feature.js';
import { changePreferences } from '../../games/players.js';
import { CONTROLS, STYLES } from '../../games/views.js';
import { CHOICES, PLAY, settingsNotice } from '../../text/play.js';
import { choiceOption } from '../options.js';

export const settings: Command = {
  name: '2048 settings',
  description: PLAY.settings,
  options: [
    choiceOption('style', PLAY.style, CHOICES.style),
    choiceOption('controls', PLAY.controls, CHOICES.controls),
  ],
  answers: 'private',
  async run(request, { service }) {
    const style = request.choice('style', STYLES);
    const controls = request.choice('controls', CONTROLS);
    const preferences = await changePreferences(service, request.member, {
      ...(style && { style }),
      ...(controls && { controls }),
    });
    await request.respond.reply(settingsNotice(preferences, (style ?? controls) !== undefined));
  },
};
