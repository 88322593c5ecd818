import { aside, lines } from './format.js';

export const PRIVACY = {
  data: 'The privacy notice, and your data to export or delete',
  action: 'What to do',
  question:
    'Delete your games, scores, streaks and settings, in every server? This cannot be undone.\nIt does not lift a moderator’s block, or give you a second attempt at a daily or a challenge.',
  confirm: 'Delete my data',
  deleted: 'Your data has been deleted.',
  nothingHeld: 'Nothing is held on you.',
} as const;

export const ACTIONS = {
  notice: 'notice: what is kept, and for how long',
  export: 'export: a copy of your data',
  delete: 'delete: your data, in every server',
} as const;

export const PRIVACY_NOTICE = lines(
  '**What this bot keeps**',
  'Your Discord id with your games, shared boards, scores, streaks and settings, and where your boards were posted. It keeps no names and reads no chat. Only whoever hosts the bot has the data.',
  '**For how long**',
  '- Games: your last 100 in each server, and those in progress',
  '- Best scores, streaks and settings: until you delete them',
  '- Shared boards: 60 days. Dailies and weekly scores: up to 7 days after they close. Duels and co-op: a day',
  '- All of a server’s data goes 30 days after the bot is removed',
  '**Your choices**',
  '- `/2048 data action:export` gives you a copy',
  '- `/2048 data action:delete` deletes it, and takes your name off what you shared with others',
  aside(
    'Two things outlast deleting: a moderator’s block, and a nameless mark that you used your attempt at a daily or a challenge, until that closes. Old messages stay in Discord.',
  ),
);

export function exportNotice(part: number): string {
  return part === 1
    ? 'Everything held on you, in every server. The seeds that decide new tiles are left out.'
    : `Part ${part}.`;
}
