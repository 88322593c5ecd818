import type { Channel } from './channel.js';
import type { Message } from './message.js';
import type { User } from './user.js';

export const Install = { server: 0, user: 1 } as const;

/** Discord's `authorizing_integration_owners`: the installs through which an interaction reaches the application. */
export interface Owners {
  0?: string;
  1?: string;
}

/** Anyone may press the buttons on a reply, so a press counts as the install's that made the message. */
export function ownersOf(user: User, channel: Channel, source?: Message): Owners {
  const installer = source?.interaction?.owners[Install.user] ?? (user.hasApp ? user.id : undefined);
  return {
    ...(channel.hasServerInstall && { [Install.server]: channel.guild?.id ?? '0' }),
    ...(installer !== undefined && { [Install.user]: installer }),
  };
}
