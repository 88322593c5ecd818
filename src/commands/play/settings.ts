import type { Command } from '../../discord/feature.js';
import { changePreferences } from '../../games/players.js';
import { readServerStyle } from '../../games/servers.js';
import { CONTROLS, STYLES } from '../../games/views.js';
import { lines } from '../../text/format.js';
import { choiceOption } from '../options.js';

export const settings: Command = {
  name: '2048 settings',
  description: 'command-settings',
  options: [
    choiceOption('style', 'option-style', STYLES),
    choiceOption('controls', 'option-controls', CONTROLS),
  ],
  answers: 'private',
  async run(request, { service }) {
    const { t } = request;
    const style = request.choice('style', STYLES);
    const controls = request.choice('controls', CONTROLS);
    const saved = await changePreferences(service, request.member, {
      ...(style && { style }),
      ...(controls && { controls }),
    });
    const changed = (style ?? controls) !== undefined;
    const shown = saved.style ?? (await readServerStyle(service.store, request.member.scope));
    await request.respond.reply(
      lines(
        t(changed ? 'preferences-saved' : 'preferences-title'),
        t('preferences', { style: shown, controls: saved.controls }),
        !changed && t('preferences-how'),
      ),
    );
  },
};
