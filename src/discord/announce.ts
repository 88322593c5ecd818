import { hash } from 'node:crypto';
import { persist } from './api.js';
import type { Services } from './feature.js';
import type { Message } from './message.js';

const NONCE_LENGTH = 25;

/**
 * Posts a message that answers no interaction. Discord drops a repeat of the same `key` for a few
 * minutes. False if the bot may not post there, which is final; throws if it is worth trying again.
 */
export async function announce(
  { api, log }: Services,
  channelId: string,
  key: string,
  message: Message,
): Promise<boolean> {
  const nonce = hash('sha256', key).slice(0, NONCE_LENGTH);
  const outcome = await persist(() => api.post(channelId, message, nonce), 5000);
  if (outcome.kind === 'refused')
    log.warn({ channelId, code: outcome.code }, 'the bot may not post in this channel');
  else if (outcome.kind !== 'done') throw new Error(`Discord did not confirm a post (${outcome.kind})`);
  return outcome.kind === 'done';
}
