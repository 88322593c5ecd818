import type { MessageBody } from './message-schema.js';

type AllowedMentions = NonNullable<MessageBody['allowed_mentions']>;

/** Who a text notifies: ids of users and roles, and `everyone`. Mentions inside code notify nobody. */
export function findPings(content: string, allowed: AllowedMentions): string[] {
  if (!content.includes('@')) return [];
  if (!allowed.parse?.length && !allowed.users?.length && !allowed.roles?.length) return [];
  const prose = content.replace(/```[^]*?```|(?<!\\)`[^`]+`/g, ' ');
  const pings = [...prose.matchAll(/<@([!&]?)(\d+)>/g)].flatMap(([, mark, id = '']) => {
    const kind = mark === '&' ? 'roles' : 'users';
    return allowed.parse?.includes(kind) || allowed[kind]?.includes(id) ? [id] : [];
  });
  if (allowed.parse?.includes('everyone') && /@(everyone|here)/.test(prose)) pings.push('everyone');
  return pings;
}
