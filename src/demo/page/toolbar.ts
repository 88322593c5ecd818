import { act, notify } from './connection.js';
import { byId } from './dom.js';

export function startToolbar(): void {
  const restart = byId<HTMLButtonElement>('restart');
  restart.onclick = async () => {
    restart.disabled = true;
    notify('Restarting the bot…', 'news');
    const { error } = await act({ type: 'restart' });
    restart.disabled = false;
    if (!error) notify('The bot has restarted. Your games are as you left them.', 'news');
  };

  // The page starts in the system's theme.
  let isDark = matchMedia('(prefers-color-scheme: dark)').matches;
  byId('theme').onclick = () => {
    isDark = !isDark;
    document.documentElement.style.colorScheme = isDark ? 'dark' : 'light';
  };
}
